/** Finds the mistakes in features, processors and predicates that can be proved. */
@NullMarked
package dev.jtablegen.machine.subtarget.checks;

import org.jspecify.annotations.NullMarked;
