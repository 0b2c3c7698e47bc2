/**
 * Compiles a Java description in memory and runs it under guard, for the annotation processor and
 * the command line alike.
 */
@NullMarked
package dev.jtablegen.compiler;

import org.jspecify.annotations.NullMarked;
