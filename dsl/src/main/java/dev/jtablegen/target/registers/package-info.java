/** Writes the records of registers, their tuples and their classes. */
@NullMarked
package dev.jtablegen.target.registers;

import org.jspecify.annotations.NullMarked;
