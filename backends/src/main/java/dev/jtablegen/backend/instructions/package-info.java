/** Reads and checks instructions, and generates their opcodes. */
@NullMarked
package dev.jtablegen.backend.instructions;

import org.jspecify.annotations.NullMarked;
