/** The names and files of Java classes. */
@NullMarked
package dev.jtablegen.compiler.classes;

import org.jspecify.annotations.NullMarked;
