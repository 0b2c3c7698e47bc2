package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/**
 * Cases with their values, of which the first that equals a key is chosen. {@link Td#switchOn}
 * starts one. The default sets the Java type.
 */
public final class Switch {
  private final Location start;
  private final List<Passed> operands;

  Switch(Location start, List<Passed> operands) {
    this.start = start;
    this.operands = operands;
  }

  /** Adds a value for when the key equals {@code label}, and no earlier one. */
  public Switch when(Object label, Object value) {
    return new Switch(start, followedBy(label, value));
  }

  /** Ends the switch with the value for every other key. */
  public <T extends Expr> T otherwise(Typed<T> value) {
    return end(ExprType.of(value), value);
  }

  /** Ends a switch between numbers. */
  public Int otherwise(long value) {
    return end(ExprType.INT, value);
  }

  /** Ends a switch between truth values. */
  public Bit otherwise(boolean value) {
    return end(ExprType.BIT, value);
  }

  /** Ends a switch between strings. */
  public Str otherwise(String value) {
    return end(ExprType.STR, value);
  }

  private <T extends Expr> T end(ExprType<T> sort, Object value) {
    return sort.wrap(Nodes.operation(start, Operator.SWITCH, null, followedBy(value)));
  }

  private List<Passed> followedBy(Object... arguments) {
    List<Passed> all = new ArrayList<>(operands);
    all.addAll(Passed.all(arguments, CallSite.here(), 0));
    return all;
  }
}
