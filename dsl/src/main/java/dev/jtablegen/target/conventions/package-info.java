/** Writes the records of calling conventions. */
@NullMarked
package dev.jtablegen.target.conventions;

import org.jspecify.annotations.NullMarked;
