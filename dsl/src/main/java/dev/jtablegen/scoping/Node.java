package dev.jtablegen.scoping;

import dev.jtablegen.Expr;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;

/**
 * What an {@link Expr} holds. It becomes syntax only in a statement that uses it, since only there
 * is it known which variables are in scope and what they are called.
 */
@FunctionalInterface
public interface Node {
  /**
   * Makes the syntax, or throws a {@code DiagnosticException}.
   *
   * @param use where the node is passed, which locates one that has no call of its own
   */
  Expression toSyntax(Locals locals, Location use);
}
