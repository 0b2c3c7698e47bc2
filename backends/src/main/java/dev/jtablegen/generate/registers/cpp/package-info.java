/** Prints the register model as C++. All the fixed text is the format of LLVM's llvm-tblgen. */
@NullMarked
package dev.jtablegen.generate.registers.cpp;

import org.jspecify.annotations.NullMarked;
