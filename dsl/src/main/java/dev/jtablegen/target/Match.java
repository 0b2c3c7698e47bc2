package dev.jtablegen.target;

import java.util.ArrayList;
import java.util.List;

/** The first half of a rule: what it looks for. {@link Rule#match} starts one. */
public final class Match {
  /** A call of a method that the user of the combiner writes. */
  record Hook(String method, List<Operand> arguments) {}

  final List<InstructionPattern> patterns;

  /** Whether the patterns are the opcodes that the root may have, with any operands. */
  final boolean opcodesOnly;

  final List<Hook> conditions;

  Match(List<InstructionPattern> patterns, boolean opcodesOnly, List<Hook> conditions) {
    this.patterns = patterns;
    this.opcodesOnly = opcodesOnly;
    this.conditions = conditions;
  }

  /** Adds a condition: a method of this name, which the generated combiner leaves to you. */
  public Match when(String method, Operand... arguments) {
    List<Hook> more = new ArrayList<>(conditions);
    more.add(new Hook(method, List.of(arguments)));
    return new Match(patterns, opcodesOnly, more);
  }

  /**
   * {@code (apply ...)}: replaces the root with new instructions, which must define its results.
   */
  public Rule apply(InstructionPattern... replacement) {
    return new Rule(this, List.of(replacement), null);
  }

  /**
   * {@code GIReplaceReg}: makes the users of the root's result use a matched value, or a constant.
   */
  public Rule replace(Operand result, Operand with) {
    if (with.number == null) {
      return apply(Generic.named("GIReplaceReg").of(result, with));
    }
    return apply(
        Generic.COPY.of(
            result, with.type == null && with.sameTypeAs == null ? with.like(result) : with));
  }

  /** {@code GIEraseRoot}: removes a root that has no results. */
  public Rule erase() {
    return apply(Generic.named("GIEraseRoot").of());
  }

  /** Leaves the rewriting to a method of this name, which the generated combiner leaves to you. */
  public Rule run(String method, Operand... arguments) {
    return new Rule(this, List.of(), new Hook(method, List.of(arguments)));
  }
}
