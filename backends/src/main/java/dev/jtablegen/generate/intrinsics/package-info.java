/**
 * {@code -gen-intrinsic-enums} and {@code -gen-intrinsic-impl}: the ids and facts of intrinsics.
 */
@NullMarked
package dev.jtablegen.generate.intrinsics;

import org.jspecify.annotations.NullMarked;
