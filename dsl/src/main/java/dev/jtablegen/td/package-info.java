/** Turns {@code .td} text into the description tree, and back. */
@NullMarked
package dev.jtablegen.td;

import org.jspecify.annotations.NullMarked;
