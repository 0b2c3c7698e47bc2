/**
 * The vocabulary of compiler targets: registers, instructions, intrinsics, combiners and features.
 * It makes ordinary records of LLVM's classes. Start at {@link dev.jtablegen.target.Target}.
 */
@NullMarked
package dev.jtablegen.target;

import org.jspecify.annotations.NullMarked;
