package dev.jtablegen.machine.subtarget;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the dag of an {@code AssemblerPredicate}. */
final class AssemblerCondition {
  private static final String FIELD = "AssemblerCondDag";
  private static final int MAX_OPERANDS = 2_000;

  private final DefRecord predicate;
  private final Features features;
  private int operandCount;

  private AssemblerCondition(DefRecord predicate, Features features) {
    this.predicate = predicate;
    this.features = features;
  }

  /**
   * Empty if the predicate is not for the assembler.
   *
   * @throws DiagnosticException if the dag is malformed
   */
  static Optional<Formula> read(DefRecord predicate, Features features) {
    if (!predicate.isTrue("AssemblerMatcherPredicate")) {
      return Optional.empty();
    }
    AssemblerCondition reader = new AssemblerCondition(predicate, features);
    if (!(predicate.get(FIELD) instanceof Value.Dag dag)) {
      throw reader.malformed("its " + FIELD + " is not set");
    }
    return Optional.of(reader.combination(dag));
  }

  private Formula combination(Value.Dag dag) {
    String operator = TextOutput.abbreviate(dag.operator());
    if (!(dag.operator() instanceof DefRecord)
        || !Set.of("all_of", "any_of", "not").contains(operator)) {
      throw malformed("its operators can be all_of, any_of and not, but one is '" + operator + "'");
    }
    int count = dag.arguments().size();
    if (operator.equals("not") ? count != 1 : count == 0) {
      String wanted = operator.equals("not") ? "one operand" : "at least one operand";
      throw malformed("'" + operator + "' takes " + wanted + ", but has " + count);
    }
    List<Formula> operands = new ArrayList<>();
    for (Value argument : dag.arguments()) {
      operands.add(operand(argument));
    }
    return switch (operator) {
      case "all_of" -> Formula.all(operands);
      case "any_of" -> Formula.any(operands);
      default -> operands.get(0).not();
    };
  }

  private Formula operand(Value value) {
    if (++operandCount > MAX_OPERANDS) {
      throw malformed("it has more than " + MAX_OPERANDS + " operands");
    }
    if (value instanceof Value.Dag dag) {
      return combination(dag);
    }
    Optional<Feature> feature = features.find(value);
    if (feature.isEmpty()) {
      boolean isPredicate = value instanceof DefRecord def && def.isSubclassOf("Predicate");
      String fault = isPredicate ? "a Predicate, not a SubtargetFeature" : "not a SubtargetFeature";
      throw malformed("'" + TextOutput.abbreviate(value) + "' is " + fault);
    }
    return Formula.of(feature.get());
  }

  private DiagnosticException malformed(String reason) {
    return PredicateProblem.BAD_ASSEMBLER_PREDICATE.thrownAbout(predicate, reason);
  }
}
