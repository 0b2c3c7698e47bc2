/** Writes a combiner as a decision tree in Java. */
@NullMarked
package dev.jtablegen.generate.combiner.tree;

import org.jspecify.annotations.NullMarked;
