/** Shows which processors have each instruction, and how that differs between two descriptions. */
@NullMarked
package dev.jtablegen.backend.predicates.availability;

import org.jspecify.annotations.NullMarked;
