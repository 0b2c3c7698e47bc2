package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.ILL_TYPED_REPLACEMENT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.NEVER_MATCHES;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.REWRITES_TO_ITSELF;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warns of a rule that is well formed, but cannot do what its author meant. */
final class RuleChecks {
  private RuleChecks() {}

  static @Nullable Diagnostic faultOf(Rule rule, Variant variant, TypeCheck types) {
    String contradiction = types.conflict() == null ? contradiction(variant) : types.conflict();
    if (contradiction != null) {
      return NEVER_MATCHES.about(
          rule.def(),
          rule.variants().size() > 1 ? " in one of its alternatives" : "",
          contradiction);
    }
    if (rule.replacement().isEmpty()) {
      return null;
    }
    Diagnostic misfit = misfitIn(rule);
    if (misfit != null) {
      return misfit;
    }
    types.add(rule.replacement());
    if (types.conflict() != null) {
      // Only .td has to be let through, as LLVM's own files have such rules.
      Diagnostic illTyped = ILL_TYPED_REPLACEMENT.about(rule.def(), types.conflict());
      return Strictness.errorIf(rule.keepsOrderAndFlags(), illTyped);
    }
    return SelfRewrite.loops(rule, variant, types) ? REWRITES_TO_ITSELF.about(rule.def()) : null;
  }

  /** A number that a new instruction is to hold must be one of the values that its kind states. */
  private static @Nullable Diagnostic misfitIn(Rule rule) {
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build) {
        List<Operand> places =
            build.mnemonic().instruction().flatOperands().stream()
                .filter(operand -> !operand.isResult())
                .toList();
        for (int i = 0; i < Math.min(places.size(), build.inputs().size()); i++) {
          ImmediateValues values = places.get(i).kind().values().orElse(null);
          if (values != null
              && build.inputs().get(i) instanceof Step.Immediate number
              && !values.contains(number.value())) {
            String place = places.get(i) + " of " + build.mnemonic().name();
            return CombinerProblem.OPERAND_KIND.about(
                rule.def(),
                place,
                "a number that is " + values.describe(),
                "gets " + number.value());
          }
        }
      }
    }
    return null;
  }

  private static @Nullable String contradiction(Variant variant) {
    Map<String, Long> constants = new HashMap<>();
    for (Matched instruction : variant.instructions()) {
      for (DefRecord flag : instruction.flags().set()) {
        if (instruction.flags().clear().contains(flag)) {
          String name = instruction.mnemonic().name();
          return "its " + name + " must both have and lack " + flag.name();
        }
      }
      for (Slot slot : instruction.operands()) {
        Slot.Constant constant = slot.constant();
        Long earlier =
            constant == null ? null : constants.putIfAbsent(slot.first().path(), constant.value());
        // Constants are compared at their own width, which may be as little as a byte.
        if (constant != null && earlier != null && (byte) (earlier - constant.value()) != 0) {
          return "'$" + slot.name() + "' must be both " + earlier + " and " + constant.value();
        }
      }
    }
    return null;
  }
}
