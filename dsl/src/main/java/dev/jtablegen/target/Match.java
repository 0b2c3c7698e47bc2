package dev.jtablegen.target;

import dev.jtablegen.Def;
import dev.jtablegen.target.rules.RuleTree;
import dev.jtablegen.target.rules.RuleTree.Hook;
import dev.jtablegen.target.rules.RuleTree.Limit;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first half of a rule: what it looks for. {@link Rule#match} starts one. */
public final class Match {
  private final List<Pattern> patterns;
  private final boolean opcodesOnly;
  private final List<Hook> conditions;
  private final List<Limit> limits;

  Match(List<Pattern> patterns, boolean opcodesOnly, List<Hook> conditions, List<Limit> limits) {
    this.limits = limits;
    this.patterns = patterns;
    this.opcodesOnly = opcodesOnly;
    this.conditions = conditions;
  }

  /** Adds a condition: a method of this name, which the generated combiner leaves to you. */
  public Match when(String method, Operand... arguments) {
    List<Hook> more = new ArrayList<>(conditions);
    more.add(new Hook(method, Operand.uses(arguments)));
    return new Match(patterns, opcodesOnly, more, limits);
  }

  /** For selection: matches only if a constant, or a number computed from it, fits a kind. */
  public Match whenFits(Operand number, Kind kind) {
    return limited(new Limit(number.use, kind));
  }

  /** For selection: matches only if two numbers that are computed from one constant are equal. */
  public Match whenEqual(Operand number, Operand other) {
    return limited(new Limit(number.minus(other).use, null));
  }

  /**
   * {@code (apply ...)}: replaces the root with new instructions, which must define its results.
   */
  public Rule apply(InstructionPattern... replacement) {
    return rule(Arrays.stream(replacement).map(pattern -> pattern.tree).toList(), null);
  }

  /**
   * {@code GIReplaceReg}: makes the users of the root's result use a matched value, or a constant.
   */
  public Rule replace(Operand result, Operand with) {
    if (with.use.number() == null) {
      return apply(Generic.named("GIReplaceReg").of(result, with));
    }
    return apply(
        Generic.COPY.of(
            result,
            with.use.type() == null && with.use.sameTypeAs() == null ? with.like(result) : with));
  }

  /** For selection: makes the root's result a copy of a physical register. */
  public Rule replace(Operand result, Def register) {
    return apply(Generic.COPY.of(result, Operand.from(register)));
  }

  /** {@code GIEraseRoot}: removes a root that has no results. */
  public Rule erase() {
    return apply(Generic.named("GIEraseRoot").of());
  }

  /** Leaves the rewriting to a method of this name, which the generated combiner leaves to you. */
  public Rule run(String method, Operand... arguments) {
    return rule(List.of(), new Hook(method, Operand.uses(arguments)));
  }

  private Rule rule(List<Pattern> replacement, @Nullable Hook action) {
    return new Rule(new RuleTree(patterns, opcodesOnly, conditions, replacement, action, limits));
  }

  private Match limited(Limit limit) {
    List<Limit> more = new ArrayList<>(limits);
    more.add(limit);
    return new Match(patterns, opcodesOnly, conditions, more);
  }
}
