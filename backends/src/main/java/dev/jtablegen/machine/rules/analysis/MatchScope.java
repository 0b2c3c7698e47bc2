package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.model.DefRecord;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a pattern of a match stands: in the rule itself, or in the chosen alternative of a
 * fragment, whose names are its own.
 *
 * @param use null in the rule itself
 */
record MatchScope(
    WrittenRule rule,
    Pattern.@Nullable FragmentUse use,
    PatternList patterns,
    Map<String, OperandType> types) {

  DefRecord owner() {
    return use == null ? rule.def() : use.fragment().def();
  }

  /** The use of the fragment, if {@code pattern} is its root instruction. */
  Pattern.@Nullable FragmentUse rootedAt(Pattern.OneOpcode pattern) {
    if (use == null || use.results() == 0) {
      return null;
    }
    Pattern root =
        patterns.definitionOf(use.fragment().parameters().get(use.fragment().root()).name());
    return root != null && root.name().equals(pattern.name()) ? use : null;
  }

  /** What the rule passes, if {@code name} is a parameter. */
  Pattern.@Nullable Operand argument(String name) {
    int index = use == null ? -1 : use.fragment().indexOf(name);
    return use == null || index < 0 ? null : use.operands().get(index);
  }

  /** A name of this scope as the whole match knows it. */
  String qualify(String name) {
    Pattern.Operand argument = argument(name);
    if (argument != null) {
      return argument.name();
    }
    return use == null || name.isEmpty() ? name : use.name() + "." + name;
  }

  /** An operand of this scope as the whole match sees it. */
  Pattern.Operand resolve(Pattern.Operand operand) {
    Pattern.Operand argument = argument(operand.name());
    if (argument == null) {
      return new Pattern.Operand(
          qualify(operand.name()),
          operand.constant(),
          operand.isNamed() ? types.get(operand.name()) : operand.type());
    }
    return new Pattern.Operand(
        argument.name(),
        argument.constant() == null ? operand.constant() : argument.constant(),
        rule.typeOf(argument));
  }

  /** The type that the fragment states for an operand that is a parameter. */
  @Nullable OperandType parameterType(Pattern.Operand operand) {
    return argument(operand.name()) == null ? null : types.get(operand.name());
  }
}
