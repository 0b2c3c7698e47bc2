package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/**
 * Conditions with their values, of which the first that holds is chosen. {@link Td#when} starts a
 * chain of {@code !if}, and {@link Td#cond} a {@code !cond}. The first value sets the Java type.
 */
public final class Choice<T extends Expr> {
  private record Arm(Location call, Passed condition, Passed value) {}

  private final Operator operator;
  private final ExprType<T> sort;
  private final List<Arm> arms;

  private Choice(Operator operator, ExprType<T> sort, List<Arm> arms) {
    this.operator = operator;
    this.sort = sort;
    this.arms = arms;
  }

  static <T extends Expr> Choice<T> start(
      Operator operator, ExprType<T> sort, Num condition, Object value) {
    return new Choice<>(operator, sort, List.of()).when(condition, value);
  }

  /** Adds a value for when no earlier condition holds, and this one does. */
  public Choice<T> when(Num condition, Object value) {
    Location call = CallSite.here();
    List<Arm> more = new ArrayList<>(arms);
    more.add(new Arm(call, Passed.of(condition, call, 0), Passed.of(value, call, 1)));
    return new Choice<>(operator, sort, more);
  }

  /** Ends the choice with the value for when no condition holds. */
  public T otherwise(Object value) {
    Location call = CallSite.here();
    Passed rest = Passed.of(value, call, 0);
    if (operator == Operator.COND) {
      return cond(List.of(Passed.of(true, call), rest));
    }
    for (int i = arms.size() - 1; i >= 0; i--) {
      Arm arm = arms.get(i);
      List<Passed> operands = List.of(arm.condition(), arm.value(), rest);
      rest = new Passed(Nodes.operation(arm.call(), Operator.IF, null, operands), arm.call());
    }
    return sort.wrap(rest.node());
  }

  /** Ends the choice as a {@code !cond} without a default: it is an error if none holds. */
  public T orError() {
    return cond(List.of());
  }

  private T cond(List<Passed> lastArm) {
    List<Passed> operands = new ArrayList<>();
    for (Arm arm : arms) {
      operands.add(arm.condition());
      operands.add(arm.value());
    }
    operands.addAll(lastArm);
    return sort.wrap(Nodes.operation(arms.get(0).call(), Operator.COND, null, operands));
  }
}
