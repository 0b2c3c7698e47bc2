/** The generators of registers and of register banks. */
@NullMarked
package dev.jtablegen.generate.registers;

import org.jspecify.annotations.NullMarked;
