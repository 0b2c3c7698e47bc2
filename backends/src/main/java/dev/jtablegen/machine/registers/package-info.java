/**
 * Registers, tuples, classes and banks. {@code RegisterInfo} runs the analysis, whose steps fill in
 * {@code Register}, {@code SubRegIndex} and {@code RegisterClass}; the {@code Cpp} and {@code Java}
 * classes only print them. Numbering and inferred names follow llvm-tblgen's rules, because code in
 * LLVM depends on both.
 */
@NullMarked
package dev.jtablegen.machine.registers;

import org.jspecify.annotations.NullMarked;
