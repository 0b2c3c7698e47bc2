/** The operators that describe ordered sets of defs, such as {@code (decimate GPR, 2)}. */
@NullMarked
package dev.jtablegen.machine.sets;

import org.jspecify.annotations.NullMarked;
