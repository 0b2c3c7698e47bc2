package dev.jtablegen.machine.conventions;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.stream.Stream;

/** The rules for arguments, or for results. It equals only itself. */
public final class Convention {
  private final DefRecord def;
  private final List<ConventionRule> rules;
  private final int stackAlignment;

  Convention(DefRecord def, List<ConventionRule> rules, int stackAlignment) {
    this.def = def;
    this.rules = List.copyOf(rules);
    this.stackAlignment = stackAlignment;
  }

  public DefRecord def() {
    return def;
  }

  public String name() {
    return def.name();
  }

  /** In order. A {@code CustomCallingConv} has one, which calls code of its name. */
  public List<ConventionRule> rules() {
    return rules;
  }

  /** The bytes to which the stack is aligned at any call. It is 1 unless the def states it. */
  public int stackAlignment() {
    return stackAlignment;
  }

  /** A mistake in the rule at an index, for one of the {@link ConventionProblem}s. */
  public Diagnostic mistake(DefProblem problem, int index, Object... rest) {
    return mistake(problem, def, index, rules.get(index).def(), rest);
  }

  /** An anonymous rule may be shared with another convention, so it is shown at its own. */
  static Diagnostic mistake(
      DefProblem problem, DefRecord convention, int index, DefRecord rule, Object[] rest) {
    String which = "rule " + (index + 1) + " of '" + convention.name() + "'";
    Object[] arguments = Stream.concat(Stream.of(which), Stream.of(rest)).toArray();
    return Strictness.blaming(
        convention,
        rule.isAnonymous()
            ? problem.in(convention, arguments).withNote(rule.location(), "this is the rule")
            : problem.in(rule, arguments));
  }
}
