/** The numbers that LLVM gives to instructions and intrinsics. */
@NullMarked
package dev.jtablegen.backend.target;

import org.jspecify.annotations.NullMarked;
