/**
 * Turns the description tree into records.
 *
 * <p>Expressions are typed and become {@code Term}s, folded as far as their operands allow. A
 * record is a {@code Draft} of terms that goes through {@code Pass}es: one for the arguments of
 * each parent, multiclass and loop, and a last one for its own fields. The passes come in the same
 * order as llvm-tblgen's, because that order shows in the numbers of anonymous defs and in the
 * bodies of classes.
 *
 * <p>This package has the entry point, the state of one evaluation, and the builders that turn
 * expressions into terms. {@code terms}, {@code operators} and {@code records} call one another, as
 * a def is a value and a value can make a def. {@code statements} drives them all.
 */
@NullMarked
package dev.jtablegen.eval;

import org.jspecify.annotations.NullMarked;
