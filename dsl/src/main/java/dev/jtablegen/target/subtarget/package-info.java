/** Writes the records of features, processors and predicates. */
@NullMarked
package dev.jtablegen.target.subtarget;

import org.jspecify.annotations.NullMarked;
