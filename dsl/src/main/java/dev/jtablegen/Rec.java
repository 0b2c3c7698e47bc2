package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;

/** An expression whose value is a def. */
public class Rec extends Expr implements Typed<Rec>, Element<RecList> {
  Rec(Node node) {
    super(node);
  }

  /** {@code this.field}. */
  public final <T extends Expr> T get(Field<T> field) {
    String name = Require.nonNull(field, "the field").name();
    Location call = CallSite.here();
    return field
        .type()
        .sort()
        .wrap((locals, use) -> new Expression.FieldAccess(call, toSyntax(locals, call), name));
  }

  /** The dag {@code (this a, b:$name)}, written {@code of(a, b.as("name"))}. */
  public final Dag of(Object... arguments) {
    return DagArg.dag(this, arguments);
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(Rec other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(Rec other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  @Override
  final ExprType<Rec> sort() {
    return ExprType.REC;
  }
}
