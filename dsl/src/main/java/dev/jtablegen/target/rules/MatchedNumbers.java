package dev.jtablegen.target.rules;

import dev.jtablegen.Def;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The numbers that a combine rule takes from its match and puts in new instructions. */
final class MatchedNumbers {
  /** A matched number, and a kind of operand that receives it. */
  record Fit(Use number, DefRecord kind) {}

  /** The match, with a {@code G_CONSTANT} for each {@code constant(n)}. */
  final List<Pattern> matched;

  final List<Fit> fits = new ArrayList<>();

  private final Scope td;

  MatchedNumbers(Scope td, RuleTree rule) {
    this.td = td;
    matched = new ArrayList<>(rule.matched());
    Set<Variable> values = new HashSet<>();
    Set<Variable> asked = new HashSet<>();
    for (Pattern pattern : rule.matched()) {
      for (Use value : pattern.operands) {
        Use number = value.variable().numberOfConstant;
        if (number != null && values.add(value.variable())) {
          matched.add(new Pattern(Generic.G_CONSTANT, List.of(value, number)));
          asked.add(number.variable());
        }
      }
    }
    Map<Variable, DefRecord> sources = new HashMap<>();
    forEachOperand(matched, (use, kind) -> sources.put(use.variable(), kind));
    forEachOperand(
        rule.replacement(),
        (use, kind) -> {
          DefRecord source = sources.get(use.variable());
          // A kind such as i8imm is left to the rule's own conditions, unless it has constant(n).
          boolean isTested =
              asked.contains(use.variable())
                  ? KindTests.hasRange(kind)
                  : kind.isSubclassOf("OperandValues");
          if (isTested && source != null && !source.equals(kind) && mayBeNumber(source)) {
            fits.add(new Fit(use, kind));
          }
        });
  }

  private static boolean mayBeNumber(DefRecord kind) {
    return KindTests.hasRange(kind) || kind.name().equals("unknown");
  }

  private void forEachOperand(List<Pattern> patterns, BiConsumer<Use, DefRecord> action) {
    for (Pattern pattern : patterns) {
      if (pattern.operation.toExpr() instanceof Def head) {
        List<OperandSlot> places =
            td.records()
                .findDef(head.name())
                .filter(def -> def.isSubclassOf("Instruction"))
                .map(def -> OperandSlot.allOf(def, pattern.operands.size()))
                .orElse(List.of());
        for (int i = 0; i < Math.min(places.size(), pattern.operands.size()); i++) {
          action.accept(pattern.operands.get(i), places.get(i).kind());
        }
      }
    }
  }
}
