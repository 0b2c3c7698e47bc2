/** The instructions: their numbers, operands and properties. */
@NullMarked
package dev.jtablegen.machine.instructions;

import org.jspecify.annotations.NullMarked;
