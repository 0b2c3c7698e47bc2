package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.IntLiteral;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Java value that was passed to the API, and where. Whatever is wrong with it shows on use. */
record Passed(Node node, Location location) {

  /** Takes the argument of {@code call} at {@code index}. */
  static Passed of(@Nullable Object value, Location call, int index) {
    return of(value, CallSite.argument(call, index));
  }

  static Passed of(@Nullable Object value, Location location) {
    return new Passed(nodeOf(value, location), location);
  }

  /** Takes the arguments of {@code call} from {@code firstIndex} on. */
  static List<Passed> all(Object @Nullable [] values, Location call, int firstIndex) {
    if (values == null) {
      return List.of(of(null, call, firstIndex));
    }
    List<Passed> operands = new ArrayList<>(values.length);
    for (Object value : values) {
      operands.add(of(value, call, firstIndex + operands.size()));
    }
    return operands;
  }

  static List<Passed> each(Iterable<?> values, Location location) {
    List<Passed> operands = new ArrayList<>();
    for (Object value : values) {
      operands.add(of(value, location));
    }
    return operands;
  }

  static List<Expression> toSyntax(List<Passed> operands, Locals locals) {
    List<Expression> expressions = new ArrayList<>(operands.size());
    for (Passed operand : operands) {
      expressions.add(operand.toSyntax(locals));
    }
    return expressions;
  }

  Expression toSyntax(Locals locals) {
    return locals.sizeGuard.toSyntax(node, locals, location);
  }

  private static Node nodeOf(@Nullable Object value, Location at) {
    if (value instanceof Expr expression) {
      return expression.node;
    } else if (value instanceof String text) {
      return Nodes.text(text, false, at);
    } else if (value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte) {
      long number = ((Number) value).longValue();
      return (locals, use) -> new IntLiteral(use, number);
    } else if (value instanceof Boolean truth) {
      return (locals, use) -> new IntLiteral(use, truth ? 1 : 0, IntLiteral.Notation.BOOLEAN, 0);
    } else if (value instanceof Expressible expressible) {
      return expressible.toExpr().node;
    } else if (value instanceof DefRecord def) {
      return new Nodes.Global(def.name());
    } else if (value instanceof Iterable<?> elements && !(value instanceof Path)) {
      return Nodes.list(at, each(elements, at), null);
    }
    return Nodes.mistake(whyNot(value, at));
  }

  private static Diagnostic whyNot(@Nullable Object value, Location at) {
    if (value == null) {
      return DslProblem.NULL_ARGUMENT.at(at, "this value", "; to leave a value unset, pass UNSET");
    } else if (value instanceof Choice<?> || value instanceof Switch) {
      return DslProblem.UNFINISHED_BUILDER.at(at, "this choice", "otherwise(...)");
    } else if (value instanceof RecClass recordClass) {
      String what = "class '" + recordClass.name() + "'";
      return DslProblem.NOT_A_VALUE.at(at, what, "call of(...) to make an instance");
    } else if (value instanceof Enum<?> constant) {
      return DslProblem.NOT_A_VALUE.at(
          at, "enum constant " + constant.name(), "pass its name(), or td.defOf(...) for its def");
    } else if (value instanceof Record && value.getClass().isAnnotationPresent(RecordClass.class)) {
      String what = "an instance of " + value.getClass().getSimpleName();
      return DslProblem.NOT_A_VALUE.at(
          at, what, "pass td.defOf(...) for its def, and hold several in a List");
    }
    return DslProblem.NOT_A_VALUE.at(
        at,
        "a " + (value instanceof Map<?, ?> ? "Map" : value.getClass().getSimpleName()),
        "pass an expression, a whole number, a boolean, a String or a List of those");
  }
}
