package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.patterns.FragmentCondition;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

/** Adds the guards by which numbers fit kinds. One that is sure to hold is left out. */
record NumberTests(Instructions instructions, Collection<Guard> guards) {
  /** What a fragment asks of a constant: by its data if it has any, and otherwise by its C++. */
  void add(FragmentCondition condition, Computed number) {
    DefRecord def = condition.def();
    if (def.isSubclassOf("OperandValues")) {
      fit(number, instructions.kindOf(def));
    } else if (def.has("FittingNumbers")) {
      List<String> numbers = def.getStrings("FittingNumbers");
      List<DefRecord> kinds = def.getDefs("FittedKinds");
      for (int i = 0; i < Math.min(numbers.size(), kinds.size()); i++) {
        fitStated(Computed.parse(numbers.get(i), number, def), instructions.kindOf(kinds.get(i)));
      }
      for (String zero : def.getStrings("ZeroNumbers")) {
        between(Computed.parse(zero, number, def), 0, 0);
      }
      def.getStrings("TestMethods").forEach(name -> guards.add(new Guard.Method(name, number)));
    } else if (!codeOf(condition).isEmpty()) {
      guards.add(new Guard.Custom(def, codeOf(condition), number));
    }
  }

  /** The C++ of a fragment; empty if it has none. */
  static String codeOf(FragmentCondition condition) {
    String code = condition.immediateCode() + condition.nodeCode();
    return code.isEmpty() ? condition.globalISelCode() : code;
  }

  /** Asks that a number be one of a kind's values, if it has them, and returns it as they are. */
  Computed fit(Computed number, OperandKind kind) {
    ImmediateValues values = kind.values().orElse(null);
    if (values == null) {
      return number;
    }
    Computed held = number;
    int typeBits = kind.valueType().map(type -> new ValueType(type).bits()).orElse(0);
    // A constant's sign is extended, so an unsigned value that fills its type arrives negative.
    if (!values.isSigned() && values.bits() == typeBits && typeBits < Long.SIZE) {
      fitEitherWay(number, typeBits);
      held =
          new Computed.Operation(
              Computed.Operator.ZEXT, List.of(number, new Computed.Literal(typeBits)));
    }
    boolean isSure =
        held instanceof Computed.Literal literal
            ? values.contains(literal.value())
            : !values.hasGaps()
                && values.scale() == 1
                && held.isAlwaysBetween(values.min(), values.max());
    if (!isSure) {
      guards.add(new Guard.Fits(held, kind));
    }
    return held;
  }

  private void fitStated(Computed number, OperandKind kind) {
    OptionalInt width = kind.plainWidth();
    if (kind.values().isPresent()) {
      fit(number, kind);
    } else if (width.isPresent()) {
      fitEitherWay(number, width.getAsInt());
    } else if (kind.def().isSubclassOf("ImmLeaf")) {
      guards.add(
          new Guard.Custom(kind.def(), kind.def().getString("ImmediateCode").strip(), number));
    }
  }

  private void fitEitherWay(Computed number, int bits) {
    if (bits < Long.SIZE) {
      between(number, -1L << (bits - 1), ~(-1L << bits));
    }
  }

  private void between(Computed number, long min, long max) {
    if (!number.isAlwaysBetween(min, max)) {
      guards.add(new Guard.Between(number, min, max));
    }
  }
}
