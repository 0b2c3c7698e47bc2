/** The actions that check predicates, show availability, and generate feature sets. */
@NullMarked
package dev.jtablegen.backend.predicates;

import org.jspecify.annotations.NullMarked;
