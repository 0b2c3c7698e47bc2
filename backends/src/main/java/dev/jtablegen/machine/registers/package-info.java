/**
 * Registers, tuples, classes and banks, behind {@code Registers}. Numbering and inferred names
 * follow llvm-tblgen's rules, because code in LLVM depends on both.
 */
@NullMarked
package dev.jtablegen.machine.registers;

import org.jspecify.annotations.NullMarked;
