/**
 * The annotation processor: a host that takes descriptions from javac and gives it their output.
 */
@NullMarked
package dev.jtablegen.processor;

import org.jspecify.annotations.NullMarked;
