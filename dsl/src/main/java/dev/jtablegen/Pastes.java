package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.List;

/**
 * Builds pastes and the names of defs. In those places {@code .td} takes an unknown field for its
 * own spelling, whereas in Java that is an error.
 */
final class Pastes {
  private Pastes() {}

  /** {@code a # b # c}, as strings. */
  static Node strings(Location call, List<Passed> parts) {
    return (locals, use) -> {
      List<Expression> pieces = Passed.toSyntax(parts, locals);
      int last = pieces.size() - 1;
      if (last < 1) {
        return last < 0 ? new Expression.StringLiteral(call, "", false) : asString(pieces.get(0));
      }
      Expression pasted = byValue(pieces.get(last), locals);
      for (int i = last - 1; i >= 0; i--) {
        Expression left = i == 0 ? pieces.get(0) : byValue(pieces.get(i), locals);
        pasted = new Expression.Paste(call, left, pasted);
      }
      return pasted;
    };
  }

  /** Guards an expression that stands where a name could be taken for its spelling. */
  static Expression byValue(Expression expression, Locals locals) {
    return startsSafely(expression, locals) ? expression : asString(expression);
  }

  private static boolean startsSafely(Expression expression, Locals locals) {
    if (expression instanceof Expression.Name name) {
      return name.isGlobal() || locals.isLocal(name.text());
    }
    Expression left = expression.leftPart();
    return left == null || startsSafely(left, locals);
  }

  /** A paste makes this same cast itself, so it changes no value. */
  private static Expression asString(Expression expression) {
    return new Expression.Operation(
        expression.location(), Operator.CAST, TypeSyntax.Primitive.STRING, List.of(expression));
  }
}
