package dev.jtablegen.target.selection;

import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.rules.OperandSlot;
import dev.jtablegen.target.rules.RuleNames;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the two sides of one rule tell each other about its parameters. */
final class RuleBindings {
  /** How the match comes by a parameter. */
  enum Sort {
    VALUE(""),
    CONSTANT("imm"),
    /** A number that a matched instruction holds. */
    HELD_NUMBER("timm"),
    BLOCK("bb"),
    FRAME_INDEX("frameindex");

    /** The node that stands for it in a pattern. */
    final String node;

    Sort(String node) {
      this.node = node;
    }

    boolean isNumber() {
      return this == CONSTANT || this == HELD_NUMBER;
    }
  }

  /** What is known of one parameter. */
  static final class Binding {
    /** Null if the match does not have it. */
    @Nullable Sort sort;

    int matchedUses;
    @Nullable String statedType;

    /** The operands of the replacement that get it, or a number that is computed from it. */
    final List<OperandSlot> receivers = new ArrayList<>();

    final NumberRecords.Tests tests = new NumberRecords.Tests();

    /** Its stated type, or else the usual one of the first operand that gets it. */
    Optional<String> likelyType() {
      return Optional.ofNullable(statedType)
          .or(() -> receivers.stream().flatMap(place -> place.types().stream()).findFirst());
    }
  }

  final RuleNames names = new RuleNames();
  private final Map<Variable, Binding> all = new HashMap<>();

  Binding of(Variable variable) {
    return all.computeIfAbsent(variable, first -> new Binding());
  }

  /** The binding of a use, which takes note of the type that is stated there. */
  Binding of(Use use) {
    Binding binding = of(use.variable());
    if (use.type() instanceof ValueType type) {
      binding.statedType = type.name();
    }
    return binding;
  }

  String nameOf(Variable variable) {
    return names.of(new Use(variable, null, null, null), "value");
  }
}
