package dev.jtablegen.target.rules;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.Operation;
import dev.jtablegen.target.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it was written, which the API builds and this package reads.
 *
 * @param opcodesOnly whether the matched patterns are the root's opcodes, with any operands
 */
public record RuleTree(
    List<Pattern> matched,
    boolean opcodesOnly,
    List<Hook> conditions,
    List<Pattern> replacement,
    @Nullable Hook action,
    List<Limit> limits) {
  /** What the uses of one parameter have in common. */
  public static final class Variable {
    public @Nullable String name;

    /** The C++ type of what a condition leaves in it for an action. */
    public @Nullable String data;

    /** The register, or the name of a value, that it stands for if it is no parameter. */
    public @Nullable Object constant;

    /** The parameter that gets its number, if it stands for a matched constant. */
    public @Nullable Use numberOfConstant;

    /** How it is computed, if it is. */
    public @Nullable Computation computation;
  }

  /** One use of a parameter, or a number. */
  public record Use(
      Variable variable,
      @Nullable Long number,
      @Nullable Expressible type,
      @Nullable Use sameTypeAs) {}

  /** An operator, by its name in the records, and what it is applied to. */
  public record Computation(String operator, List<Use> operands) {}

  /** A number that must fit a kind of operand, or without one must be zero. */
  public record Limit(Use number, @Nullable Kind kind) {}

  /** An opcode with the size that it has in memory, or that it extends from. */
  public record Sized(Generic opcode, ValueType size) implements Operation {
    @Override
    public Expr toExpr() {
      return opcode.toExpr();
    }
  }

  /** A call of a method that the user of the combiner writes. */
  public record Hook(String method, List<Use> arguments) {}

  /** An instruction that is matched or built. */
  public static final class Pattern {
    public final Expressible operation;
    public final List<Use> operands;
    public final List<Expressible> set = new ArrayList<>();
    public final List<Expressible> clear = new ArrayList<>();
    public final List<Use> flagSources = new ArrayList<>();
    public @Nullable Use handle;
    public boolean eitherOrder;

    public Pattern(Expressible operation, List<Use> operands) {
      this.operation = operation;
      this.operands = operands;
    }
  }
}
