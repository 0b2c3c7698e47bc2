/** The ids, signatures and properties of intrinsics, and their checks. */
@NullMarked
package dev.jtablegen.machine.intrinsics;

import org.jspecify.annotations.NullMarked;
