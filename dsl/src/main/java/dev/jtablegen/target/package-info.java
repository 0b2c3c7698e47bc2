/**
 * The vocabulary of compiler targets: registers, instructions, intrinsics, combiners and features.
 * It makes ordinary records of LLVM's classes. Start at {@link dev.jtablegen.target.Target}.
 *
 * <ul>
 *   <li>Registers: {@code RegisterSet} and the builders under it, and {@code ValueType}.
 *   <li>Instructions: {@code Instruction}, each {@code Kind} of operand, {@code Format} and {@code
 *       Alias}.
 *   <li>Rules: {@code Rule}, {@code Match} and {@code Combiner}, over each {@code Operation} and
 *       {@code Operand}.
 *   <li>Intrinsics: {@code IntrinsicGroup}, {@code Intrinsic}, {@code Family} and {@code IrType}.
 *   <li>Subtargets and calls: {@code Feature}, {@code Condition} and {@code CallingConvention}.
 *   <li>As annotations: {@code Registers}, {@code Instructions} and {@code IntrinsicDefs}.
 * </ul>
 *
 * <p>Only what descriptions call is here. What writes the records is in a package for each subject,
 * which is not exported.
 */
@NullMarked
package dev.jtablegen.target;

import org.jspecify.annotations.NullMarked;
