package dev.jtablegen.backend.combiner.table;

import dev.jtablegen.backend.combiner.analysis.CombinerProblem;
import dev.jtablegen.backend.combiner.model.Call;
import dev.jtablegen.backend.combiner.model.Matched;
import dev.jtablegen.backend.combiner.model.Rule;
import dev.jtablegen.backend.combiner.model.Slot;
import dev.jtablegen.backend.combiner.model.Snippet;
import dev.jtablegen.backend.combiner.model.Variant;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The four places where llvm-tblgen's table does not do what a rule says, and where LLVM's own
 * tests pin its bytes. Each is kept only in the narrow form that those tests have, and draws a
 * warning.
 */
final class KeptDefects {
  private final Rule rule;
  private final Diagnostics diagnostics;

  KeptDefects(Rule rule, Diagnostics diagnostics) {
    this.rule = rule;
    this.diagnostics = diagnostics;
  }

  /** Warns of the checks that the table leaves out of a variant. */
  void reportOmissions(Variant variant) {
    for (Matched instruction : variant.instructions()) {
      for (Slot slot : instruction.operands()) {
        if (slot.fragmentType() != null && slot.type() == null) {
          report(
              "ignores the type that a fragment gives to '$"
                  + slot.name()
                  + "'; state it in the rule");
        }
        if (slot.index() == 0
            && slot.repeats() != null
            && instruction.results() > 1
            && instruction.operation().intrinsic() == null) {
          report(
              "takes any result of its "
                  + instruction.operation().name()
                  + " for '$"
                  + slot.name()
                  + "'; test for that in a condition");
        }
      }
    }
  }

  /**
   * The code of a condition. A fragment's finds the fragment's root where the first variant has it.
   */
  String condition(Variant variant, Call condition) {
    Set<String> roots = new HashSet<>();
    for (int i = 0; i < condition.arguments().size(); i++) {
      if (isFragmentRoot(condition.snippet(), i)
          && condition.arguments().get(i) instanceof Slot slot) {
        roots.add(slot.name());
      }
    }
    Variant first = rule.variants().get(0);
    String kept =
        CppSpelling.indent(
            condition.expand(
                binding ->
                    binding instanceof Slot slot && roots.contains(slot.name())
                        ? CppSpelling.binding(first, first.value(slot.name()))
                        : CppSpelling.binding(variant, binding)));
    if (!kept.equals(CppSpelling.code(variant, condition))) {
      report(
          "gives a condition of '"
              + condition.snippet().owner().name()
              + "' the wrong root in some alternatives; move the condition to the rule");
    }
    return kept;
  }

  /**
   * The identity of a check that reads below the root: only a fragment's is shared, within its
   * rule.
   */
  @Nullable String identityOfDeep(Call condition, Line line) {
    return condition.snippet().owner().equals(rule.def()) ? null : line + rule.name();
  }

  void reportSharedDeepCondition() {
    report(
        "runs a fragment's condition before it has found the operands; move the condition to the rule");
  }

  private boolean isFragmentRoot(Snippet snippet, int reference) {
    if (snippet.owner().equals(rule.def())) {
      return false;
    }
    Value.Dag outputs = snippet.owner().getDag("OutOperands");
    for (int i = 0; i < outputs.arguments().size(); i++) {
      if (outputs.arguments().get(i) instanceof DefRecord kind && kind.name().equals("root")) {
        return outputs.argumentName(i).orElse("").equals(snippet.references().get(reference));
      }
    }
    return false;
  }

  private void report(String defect) {
    diagnostics.report(CombinerProblem.LLVM_TABLE_DEFECT.about(rule.def(), defect));
  }
}
