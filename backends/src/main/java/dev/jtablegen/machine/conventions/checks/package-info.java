/** Finds rules of calling conventions that never apply, or that lose bits. */
@NullMarked
package dev.jtablegen.machine.conventions.checks;

import org.jspecify.annotations.NullMarked;
