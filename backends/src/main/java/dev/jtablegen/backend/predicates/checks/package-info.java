/** Finds the mistakes in features, processors and predicates that can be proved. */
@NullMarked
package dev.jtablegen.backend.predicates.checks;

import org.jspecify.annotations.NullMarked;
