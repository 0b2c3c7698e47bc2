/** Finds texts that could not be printed, or read back as what they mean. */
@NullMarked
package dev.jtablegen.machine.assembly.checks;

import org.jspecify.annotations.NullMarked;
