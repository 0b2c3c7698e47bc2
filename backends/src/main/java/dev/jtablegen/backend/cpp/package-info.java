/**
 * What the emitters of C++ share. The layouts are those of llvm-tblgen, by the LLVM contributors.
 */
@NullMarked
package dev.jtablegen.backend.cpp;

import org.jspecify.annotations.NullMarked;
