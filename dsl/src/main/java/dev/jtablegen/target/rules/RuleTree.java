package dev.jtablegen.target.rules;

import dev.jtablegen.Expressible;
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
    @Nullable Hook action) {
  /** What the uses of one parameter have in common. */
  public static final class Variable {
    public @Nullable String name;

    /** The C++ type of what a condition leaves in it for an action. */
    public @Nullable String data;

    /** The register, or the name of a value, that it stands for if it is no parameter. */
    public @Nullable Object constant;
  }

  /** One use of a parameter, or a number. */
  public record Use(
      Variable variable,
      @Nullable Long number,
      @Nullable Expressible type,
      @Nullable Use sameTypeAs) {}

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
