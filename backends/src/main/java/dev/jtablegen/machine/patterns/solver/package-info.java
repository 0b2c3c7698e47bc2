/** Infers value types from constraints. It knows nothing of patterns. */
@NullMarked
package dev.jtablegen.machine.patterns.solver;

import org.jspecify.annotations.NullMarked;
