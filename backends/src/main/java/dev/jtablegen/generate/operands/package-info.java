/** Writes the C++ that llvm-tblgen's output calls for operands that are described as data. */
@NullMarked
package dev.jtablegen.generate.operands;

import org.jspecify.annotations.NullMarked;
