/** Writes the records of instructions and their operands. */
@NullMarked
package dev.jtablegen.target.instructions;

import org.jspecify.annotations.NullMarked;
