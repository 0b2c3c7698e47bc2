package dev.jtablegen.target;

import dev.jtablegen.Expr;

/**
 * What an operand of an {@link Instruction} can be: a register of a file or class, an {@link
 * Immediate}, a {@link CompoundKind} or an {@link OperandKind}.
 */
@FunctionalInterface
public interface Kind {
  /** The def that stands for it in an operand list. One that is still missing is defined now. */
  Expr toKind();
}
