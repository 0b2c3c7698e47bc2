package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.CONFLICTING_TYPES;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.DEFINED_TWICE;

import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patterns of one side of a rule, or of one alternative of a fragment, indexed by name. */
final class PatternList {
  private final DefRecord owner;
  final List<Pattern> patterns;
  private final Map<String, Pattern> byName = new HashMap<>();
  private final Map<String, Pattern> definitions = new HashMap<>();
  final Set<String> operands = new HashSet<>();

  PatternList(DefRecord owner, List<Pattern> patterns) {
    this.owner = owner;
    this.patterns = patterns;
    for (Pattern pattern : patterns) {
      if (byName.put(pattern.name(), pattern) != null) {
        throw DEFINED_TWICE.thrownAbout(owner, pattern.name());
      }
      for (int i = 0; i < pattern.operands().size(); i++) {
        String name = pattern.operands().get(i).name();
        if (!name.isEmpty()) {
          operands.add(name);
          if (i < pattern.results() && definitions.put(name, pattern) != null) {
            throw DEFINED_TWICE.thrownAbout(owner, name);
          }
        }
      }
    }
  }

  @Nullable Pattern named(String name) {
    return byName.get(name);
  }

  @Nullable Pattern definitionOf(String operand) {
    return definitions.get(operand);
  }

  /** Adds the types stated here to those of other lists: an operand has one type throughout. */
  void collectTypes(Map<String, OperandType> types) {
    for (Pattern pattern : patterns) {
      for (Pattern.Operand operand : pattern.operands()) {
        OperandType type = operand.type();
        OperandType earlier =
            operand.isNamed() && type != null ? types.putIfAbsent(operand.name(), type) : null;
        if (earlier != null && type != null && !earlier.toString().equals(type.toString())) {
          throw CONFLICTING_TYPES.thrownAbout(owner, operand.name(), earlier, type);
        }
      }
    }
  }
}
