/** Prints the register model as Java. */
@NullMarked
package dev.jtablegen.generate.registers.java;

import org.jspecify.annotations.NullMarked;
