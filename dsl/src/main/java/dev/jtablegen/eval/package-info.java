/**
 * Turns the description tree into records.
 *
 * <p>Expressions are typed and become {@code Term}s, folded as far as their operands allow. A
 * record is a {@code Draft} of terms that goes through {@code Pass}es: one for the arguments of
 * each parent, multiclass and loop, and a last one for its own fields. The passes come in the same
 * order as llvm-tblgen's, because that order shows in the numbers of anonymous defs and in the
 * bodies of classes.
 *
 * <p>Terms ({@code *Term}), operators ({@code Call} lists them), passes ({@code *Pass}) and records
 * ({@code Draft}) call one another, and so share this package. The statements that drive them are
 * in {@code statements}.
 */
@NullMarked
package dev.jtablegen.eval;

import org.jspecify.annotations.NullMarked;
