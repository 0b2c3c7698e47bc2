package dev.jtablegen.target;

import static dev.jtablegen.Td.def;

import dev.jtablegen.Dag;
import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Registers in an order, without repeats. Files, tuples, classes and single registers are all sets,
 * and the methods here are TableGen's set operators. Where one takes an {@code Object}, pass a set
 * or any def that stands for one.
 */
public abstract sealed class RegisterSet implements Expressible, Kind
    permits RegisterSet.Computed,
        RegisterSet.Defined,
        RegisterBuilder,
        RegisterClassBuilder,
        RegisterFile,
        Tuples,
        MixedTuples {
  RegisterSet() {}

  /** {@code (add a, b)}: all of several sets, each in turn. */
  public static RegisterSet of(Object... sets) {
    return new Computed("add", sets);
  }

  /** {@code (sequence "R%u", first, last)}: the defs of these names. It can count down. */
  public static RegisterSet sequence(String format, int first, int last) {
    return new Computed("sequence", format, first, last);
  }

  /** {@code (add this, a, b)}. */
  public final RegisterSet plus(Object... sets) {
    return apply("add", sets);
  }

  /** {@code (sub this, a, b)}. */
  public final RegisterSet minus(Object... sets) {
    return apply("sub", sets);
  }

  /** {@code (and this, set)}: those that are in both, in this one's order. */
  public final RegisterSet and(Object set) {
    return apply("and", set);
  }

  /** {@code (shl this, count)}: all but the first few. */
  public final RegisterSet skip(int count) {
    return apply("shl", count);
  }

  /** {@code (trunc this, count)}: the first few. */
  public final RegisterSet first(int count) {
    return apply("trunc", count);
  }

  /** {@code (rotl this, count)}: the first few moved to the end. */
  public final RegisterSet rotateLeft(int count) {
    return apply("rotl", count);
  }

  /** {@code (rotr this, count)}: the last few moved to the start. */
  public final RegisterSet rotateRight(int count) {
    return apply("rotr", count);
  }

  /** {@code (decimate this, stride)}: the first, and every so many after it. */
  public final RegisterSet every(int stride) {
    return apply("decimate", stride);
  }

  /** {@code (interleave this, a, b)}: the first of each, then the second of each, and so on. */
  public final RegisterSet interleave(Object... sets) {
    return apply("interleave", sets);
  }

  /** Only a file, a class or tuples of one width can be the kind of an operand. */
  @Override
  public final Expr toKind() {
    return toExpr();
  }

  /** The register classes that this set was defined as, if any. */
  List<Def> classes() {
    return List.of();
  }

  /**
   * The least spill alignment of the classes that it was taken from, or 0. A class that is made of
   * it takes this, since a stricter one would keep those from being its sub-classes.
   */
  int alignment() {
    return 0;
  }

  /** Its members, if they are known without the register analysis. */
  Optional<List<Def>> listed() {
    return Optional.empty();
  }

  /** The same for a set or a register's def. */
  static Optional<List<Def>> listOf(Object set) {
    if (set instanceof Def register) {
      return Optional.of(List.of(register));
    }
    return set instanceof RegisterSet other ? other.listed() : Optional.empty();
  }

  private RegisterSet apply(String operator, Object... operands) {
    List<Object> arguments = new ArrayList<>(List.of(this));
    arguments.addAll(Arrays.asList(operands));
    return new Computed(operator, arguments.toArray());
  }

  /** A set that has no def of its own. */
  static final class Computed extends RegisterSet {
    private final Dag dag;
    private final int alignment;
    private final String operator;
    private final List<Object> operands;

    Computed(String operator, Object... operands) {
      this.operator = operator;
      this.operands = Arrays.asList(operands);
      this.dag = def(operator).of(operands);
      this.alignment =
          Arrays.stream(operands)
              .mapToInt(operand -> operand instanceof RegisterSet set ? set.alignment() : 0)
              .filter(bits -> bits > 0)
              .min()
              .orElse(0);
    }

    @Override
    Optional<List<Def>> listed() {
      Set<Def> members = new LinkedHashSet<>();
      if (operator.equals("sequence")) {
        int first = (Integer) operands.get(1);
        int last = (Integer) operands.get(2);
        for (int step = 0; step <= Math.abs(last - first); step++) {
          int number = first < last ? first + step : first - step;
          members.add(def(operands.get(0).toString().replace("%u", Integer.toString(number))));
        }
      } else if (operator.equals("add")
          && operands.stream().allMatch(it -> listOf(it).isPresent())) {
        operands.forEach(set -> members.addAll(listOf(set).orElseThrow()));
      } else {
        return Optional.empty();
      }
      return Optional.of(List.copyOf(members));
    }

    @Override
    public Expr toExpr() {
      return dag;
    }

    @Override
    int alignment() {
      return alignment;
    }
  }

  /** A class that is defined already, or a register, which has no classes and no alignment. */
  static final class Defined extends RegisterSet {
    private final Def name;
    private final List<Def> classes;
    private final int alignment;

    Defined(Def name, List<Def> classes, int alignment) {
      this.name = name;
      this.classes = classes;
      this.alignment = alignment;
    }

    @Override
    public Expr toExpr() {
      return name;
    }

    @Override
    List<Def> classes() {
      return classes;
    }

    @Override
    int alignment() {
      return alignment;
    }
  }
}
