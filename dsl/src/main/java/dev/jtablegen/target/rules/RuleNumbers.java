package dev.jtablegen.target.rules;

import dev.jtablegen.Def;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.instructions.Immediates;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Checks that each number of a rule fits, signed or unsigned, in the place where it stands. */
final class RuleNumbers {
  /** Opcodes whose input has the type of their result, though their operand lists do not say so. */
  private static final List<String> TYPED_BY_RESULT = List.of("COPY", "G_CONSTANT");

  private final Scope td;
  private final String rule;
  private final Map<Variable, ValueType> statedTypes = new HashMap<>();

  private RuleNumbers(Scope td, String rule) {
    this.td = td;
    this.rule = rule;
  }

  static void check(Scope td, String name, RuleTree rule) {
    RuleNumbers numbers = new RuleNumbers(td, name);
    List<Pattern> patterns =
        Stream.concat(rule.matched().stream(), rule.replacement().stream()).toList();
    for (Pattern pattern : patterns) {
      for (Use operand : pattern.operands) {
        if (operand.number() == null && operand.type() instanceof ValueType type) {
          numbers.statedTypes.put(operand.variable(), type);
        }
      }
    }
    for (Pattern pattern : patterns) {
      if (pattern.operation.toExpr() instanceof Def head) {
        td.records().findDef(head.name()).ifPresent(def -> numbers.check(def, pattern.operands));
      }
    }
  }

  private void check(DefRecord operation, List<Use> operands) {
    for (int i = 0; i < operands.size(); i++) {
      Long number = operands.get(i).number();
      int bits = number == null ? Long.SIZE : widthAt(operation, operands, i).orElse(Long.SIZE);
      if (number != null && bits < Long.SIZE && number >> bits != 0 && number >> (bits - 1) != -1) {
        String reason =
            "%s does not fit in the %s bits of operand %s of %s"
                .formatted(number, bits, i, operation.name());
        td.extension().report(RuleRecords.BAD_RULE, rule, reason);
      }
    }
  }

  private OptionalInt widthAt(DefRecord operation, List<Use> operands, int index) {
    List<DefRecord> kinds = kindsOf(operation, operands.size());
    Optional<DefRecord> type = typeOf(operands.get(index));
    if (TYPED_BY_RESULT.contains(operation.name())) {
      type = type.or(() -> typeOf(operands.get(0)));
    }
    if (index < kinds.size()) {
      DefRecord kind = kinds.get(index);
      OptionalInt held =
          kind.has("ValueBits")
              ? OptionalInt.of(kind.getInt("ValueBits"))
              : Immediates.widthOf(kind.name());
      if (held.isPresent()) {
        return held;
      }
      type = type.or(() -> kind.findDef("VT"));
      for (int i = 0; type.isEmpty() && i < Math.min(kinds.size(), operands.size()); i++) {
        if (kind.isSubclassOf("TypedOperand") && kinds.get(i).equals(kind)) {
          type = typeOf(operands.get(i));
        }
      }
    }
    return type.stream()
        .mapToInt(def -> def.getInt("Size") / Math.max(1, def.getInt("nElem")))
        .filter(bits -> bits > 0)
        .findFirst();
  }

  /** The type that the rule states for an operand, here or elsewhere. */
  private Optional<DefRecord> typeOf(Use operand) {
    Use source = operand.sameTypeAs() == null ? operand : operand.sameTypeAs();
    return Optional.ofNullable(
            source.type() instanceof ValueType own ? own : statedTypes.get(source.variable()))
        .flatMap(type -> td.records().findDef(type.name()))
        .filter(def -> def.isSubclassOf("ValueType"));
  }

  /** An intrinsic's types, or the kinds of an instruction's operands up to any variable inputs. */
  private static List<DefRecord> kindsOf(DefRecord operation, int count) {
    if (operation.isSubclassOf("Intrinsic")) {
      return Stream.of("RetTypes", "ParamTypes")
          .flatMap(list -> operation.getDefs(list).stream())
          .toList();
    }
    return operation.isSubclassOf("Instruction")
        ? OperandSlot.allOf(operation, count).stream().map(OperandSlot::kind).toList()
        : List.of();
  }
}
