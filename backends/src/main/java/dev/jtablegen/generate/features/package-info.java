/** The actions that check predicates, show availability, and generate feature sets. */
@NullMarked
package dev.jtablegen.generate.features;

import org.jspecify.annotations.NullMarked;
