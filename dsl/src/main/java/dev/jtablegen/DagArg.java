package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.td.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code value:$name}: a part of a dag, with its name. {@link Expr#as} makes one. */
public final class DagArg {
  private record Part(Passed value, @Nullable String name) {
    static Part of(@Nullable Object part, Location at) {
      return part instanceof DagArg named
          ? new Part(Passed.of(named.value, at), named.name)
          : new Part(Passed.of(part, at), null);
    }

    Expression.DagPart toSyntax(Locals locals) {
      if (name != null && !Names.isDagName(name)) {
        throw DslProblem.UNSPELLABLE_NAME.failure(
            value.location(), name, "dag's argument", Locals.SPELLING);
      }
      return new Expression.DagPart(value.toSyntax(locals), name);
    }
  }

  private final Expr value;
  private final String name;

  DagArg(Expr value, String name) {
    this.value = value;
    this.name = Require.nonNull(name, "the name");
  }

  /** The dag {@code (value:$name a, b)}, whose operator has a name. */
  public Dag of(Object... arguments) {
    return dag(this, arguments);
  }

  static Dag dag(Object operator, Object @Nullable [] arguments) {
    Location call = CallSite.here();
    Part head = Part.of(operator, call);
    List<Part> parts = new ArrayList<>();
    for (Object argument : arguments == null ? new Object[1] : arguments) {
      parts.add(Part.of(argument, CallSite.argument(call, parts.size())));
    }
    return new Dag(
        (locals, use) -> {
          Expression.DagPart first = head.toSyntax(locals);
          List<Expression.DagPart> rest = new ArrayList<>(parts.size());
          for (Part part : parts) {
            rest.add(part.toSyntax(locals));
          }
          return new Expression.Dag(call, first, rest);
        });
  }
}
