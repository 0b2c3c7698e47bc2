/** Features, processors and predicates as formulas, and what can be proved about them. */
@NullMarked
package dev.jtablegen.machine.subtarget;

import org.jspecify.annotations.NullMarked;
