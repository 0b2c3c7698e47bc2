/** Reads annotated Java types by reflection, and makes the statements that they stand for. */
@NullMarked
package dev.jtablegen.annotated;

import org.jspecify.annotations.NullMarked;
