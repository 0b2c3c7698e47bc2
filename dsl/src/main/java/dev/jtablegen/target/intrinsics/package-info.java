/** Gives the annotations of intrinsics their meaning. */
@NullMarked
package dev.jtablegen.target.intrinsics;

import org.jspecify.annotations.NullMarked;
