/**
 * {@code -gen-intrinsic-enums} and {@code -gen-intrinsic-impl}: the ids and facts of intrinsics.
 */
@NullMarked
package dev.jtablegen.machine.intrinsics;

import org.jspecify.annotations.NullMarked;
