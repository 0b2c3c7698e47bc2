/**
 * The description tree: what was written, in {@code .td} or in Java, before any name is looked up
 * or any type is known. Nodes are immutable and may be shared.
 */
@NullMarked
package dev.jtablegen.syntax;

import org.jspecify.annotations.NullMarked;
