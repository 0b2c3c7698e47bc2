/** Finds encodings that lose a value, or that a decoder could not tell apart. */
@NullMarked
package dev.jtablegen.machine.encoding.checks;

import org.jspecify.annotations.NullMarked;
