/** The calling conventions of a target: where arguments and results go. */
@NullMarked
package dev.jtablegen.machine.conventions;

import org.jspecify.annotations.NullMarked;
