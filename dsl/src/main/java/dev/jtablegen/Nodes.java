package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that several types of expression share. */
final class Nodes {
  private Nodes() {}

  /** A def or a global variable, whatever else is in scope. */
  record Global(String name) implements Node {
    @Override
    public Expression toSyntax(Locals locals, Location use) {
      return new Expression.Name(use, name, true);
    }
  }

  /** A field constant, which as a value is its bare name. */
  record FieldName<T extends Expr>(String name, TdType<T> type) implements Node {
    @Override
    public Expression toSyntax(Locals locals, Location use) {
      return locals.field(name, use);
    }
  }

  /** {@code !operator(receiver, arguments)}, for a method of {@code receiver}. */
  static Node method(Operator operator, Expr receiver, Object... arguments) {
    return typedMethod(operator, null, receiver, arguments);
  }

  /** {@code !operator<type>(receiver, arguments)}, for a method that takes any type first. */
  static Node typedMethod(
      Operator operator, @Nullable TdType<?> type, Expr receiver, Object... arguments) {
    Location call = CallSite.here();
    List<Passed> operands = withReceiver(receiver, arguments, call, type == null ? 0 : 1);
    return operation(call, operator, type, operands);
  }

  /** {@code !operator(arguments)}, for a static method. */
  static Node function(Operator operator, Object... arguments) {
    Location call = CallSite.here();
    return operation(call, operator, null, Passed.all(arguments, call, 0));
  }

  static Node operation(
      Location call, Operator operator, @Nullable TdType<?> type, List<Passed> operands) {
    return (locals, use) ->
        new Expression.Operation(
            call,
            operator,
            type == null ? null : type.toSyntax(call),
            Passed.toSyntax(operands, locals));
  }

  static List<Passed> withReceiver(Expr receiver, Object[] arguments, Location call, int first) {
    List<Passed> operands = new ArrayList<>();
    operands.add(Passed.of(receiver, call));
    operands.addAll(Passed.all(arguments, call, first));
    return operands;
  }

  static Node list(Location call, List<Passed> elements, @Nullable TdType<?> elementType) {
    return (locals, use) ->
        new Expression.ListLiteral(
            call,
            Passed.toSyntax(elements, locals),
            elementType == null ? null : elementType.toSyntax(call));
  }

  static Node text(String text, boolean isCode, Location at) {
    return text.contains(Expr.TEXT_MARK)
        ? mistake(DslProblem.EXPRESSION_IN_STRING.at(at))
        : (locals, use) -> new Expression.StringLiteral(use, text, isCode);
  }

  /** A node that fails each statement that uses it. */
  static Node mistake(Diagnostic diagnostic) {
    return (locals, use) -> {
      throw diagnostic.toException();
    };
  }
}
