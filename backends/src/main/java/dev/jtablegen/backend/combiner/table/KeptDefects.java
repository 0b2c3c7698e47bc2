package dev.jtablegen.backend.combiner.table;

import dev.jtablegen.backend.combiner.analysis.CombinerProblem;
import dev.jtablegen.backend.combiner.analysis.TypeCheck;
import dev.jtablegen.backend.combiner.model.Call;
import dev.jtablegen.backend.combiner.model.Matched;
import dev.jtablegen.backend.combiner.model.Rule;
import dev.jtablegen.backend.combiner.model.Slot;
import dev.jtablegen.backend.combiner.model.Snippet;
import dev.jtablegen.backend.combiner.model.Step;
import dev.jtablegen.backend.combiner.model.Variant;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a table keeps a defect of llvm-tblgen's, because LLVM's own tests pin those bytes.
 * Three are kept only where they cannot change a match. The fourth can, and draws a warning.
 */
final class KeptDefects {
  private final Rule rule;
  private final Diagnostics diagnostics;

  KeptDefects(Rule rule, Diagnostics diagnostics) {
    this.rule = rule;
    this.diagnostics = diagnostics;
  }

  /**
   * Whether to leave out the types that fragments give to their parameters: only if the variant
   * matches nothing even without them.
   */
  boolean omitsFragmentTypes(Variant variant) {
    return variant.hasFragmentTypes() && TypeCheck.failsWithoutFragmentTypes(variant);
  }

  /**
   * Whether to take the first result of an instruction below the root for the value that led there,
   * without a check. That is sound if it is the only result. It is not, but is pinned, if the
   * results are variable and the replacement reads the later ones alone.
   */
  boolean trustsFirstResult(Matched instruction) {
    if (instruction.results() <= 1) {
      return true;
    }
    List<Slot> results = instruction.operands().subList(0, instruction.results());
    boolean pinned =
        results.get(0).repeats() != null
            && instruction.operation().opcode().extraAreResults()
            && !isReadByReplacement(results.get(0))
            && results.stream().skip(1).allMatch(this::isReadByReplacement);
    if (pinned) {
      diagnostics.report(
          CombinerProblem.LLVM_TABLE_DEFECT.about(
              rule.def(), instruction.operation().name(), results.get(0).name()));
    }
    return pinned;
  }

  /** The code of a condition. A dummy finds its fragment's root where the first variant has it. */
  String codeOf(Variant variant, Call condition) {
    if (!isDummy(condition.snippet())) {
      return CppSpelling.code(variant, condition);
    }
    Set<String> roots = new HashSet<>();
    for (int i = 0; i < condition.arguments().size(); i++) {
      if (isFragmentRoot(condition.snippet(), i)
          && condition.arguments().get(i) instanceof Slot slot) {
        roots.add(slot.name());
      }
    }
    Variant first = rule.variants().get(0);
    return CppSpelling.indent(
        condition.expand(
            binding ->
                binding instanceof Slot slot && roots.contains(slot.name())
                    ? CppSpelling.binding(first, first.value(slot.name()))
                    : CppSpelling.binding(variant, binding)));
  }

  /**
   * The identity of a condition that reads below the root. A shared check runs before that is
   * found, so only a dummy is shared, within its rule.
   */
  @Nullable String identityOfDeep(Call condition, Line line) {
    return isDummy(condition.snippet()) ? line + rule.name() : null;
  }

  /**
   * Whether this is a fragment's {@code return} that no semicolon ends. No C++ compiler takes a
   * table that holds one, so the table never runs.
   */
  private boolean isDummy(Snippet snippet) {
    return !snippet.owner().equals(rule.def())
        && snippet.source().startsWith("return ")
        && !snippet.source().contains(";");
  }

  private boolean isReadByReplacement(Slot slot) {
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build) {
        for (Step.Input input : build.inputs()) {
          if (input instanceof Step.Named named && named.name().equals(slot.name())) {
            return true;
          }
        }
      } else if (((Step.Replace) step).with().equals(slot.name())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFragmentRoot(Snippet snippet, int reference) {
    Value.Dag outputs = snippet.owner().getDag("OutOperands");
    for (int i = 0; i < outputs.arguments().size(); i++) {
      if (outputs.arguments().get(i) instanceof DefRecord kind && kind.name().equals("root")) {
        return outputs.argumentName(i).orElse("").equals(snippet.references().get(reference));
      }
    }
    return false;
  }
}
