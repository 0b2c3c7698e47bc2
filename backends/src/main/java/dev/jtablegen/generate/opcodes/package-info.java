/** Generates the numbers and properties of a target's instructions. */
@NullMarked
package dev.jtablegen.generate.opcodes;

import org.jspecify.annotations.NullMarked;
