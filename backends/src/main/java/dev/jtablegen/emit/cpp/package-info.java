/**
 * What the emitters of C++ share. The layouts are those of llvm-tblgen, by the LLVM contributors.
 */
@NullMarked
package dev.jtablegen.emit.cpp;

import org.jspecify.annotations.NullMarked;
