/** Writes an instruction selector as a decision tree in Java. */
@NullMarked
package dev.jtablegen.generate.selector;

import org.jspecify.annotations.NullMarked;
