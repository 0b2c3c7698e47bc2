package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.machine.intrinsics.IntrinsicIds;
import dev.jtablegen.machine.rules.Binding;
import dev.jtablegen.machine.rules.Call;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** How LLVM's C++ names the parts of a rule. */
final class CppSpelling {
  private CppSpelling() {}

  static String opcode(Operation operation) {
    DefRecord def = operation.opcode().def();
    return qualified(def, def.getString("Namespace") + "::" + identifier(def));
  }

  static String intrinsic(DefRecord def) {
    // Only the def's name is checked: LLVM's own tests have intrinsics that start with a digit.
    identifier(def);
    return "Intrinsic::" + IntrinsicIds.enumeratorOf(def);
  }

  static String enumerator(OperandType.Fixed type) {
    return "GILLT_" + OperandType.Fixed.shapeOf(type.code());
  }

  static String constructor(OperandType.Fixed type) {
    return type.lanes() == 0
        ? "LLT::scalar(" + type.bits() + ")"
        : "LLT::vector(ElementCount::get"
            + (type.scalable() ? "Scalable(" : "Fixed(")
            + type.lanes()
            + "), "
            + type.bits()
            + ")";
  }

  static List<String> flags(List<DefRecord> flags) {
    List<String> names = new ArrayList<>();
    for (DefRecord flag : flags) {
      names.add(qualified(flag, flag.getString("EnumName")));
    }
    return names;
  }

  /** The table's macros shift their argument without parentheses, so several flags need a pair. */
  static String union(Collection<String> flags) {
    String union = String.join(" | ", flags);
    return flags.size() > 1 ? "(" + union + ")" : union;
  }

  /**
   * The position of an operand in a {@code MachineInstr}, where an intrinsic's id follows the
   * results.
   */
  static int position(Variant variant, Slot slot) {
    boolean afterId =
        !slot.isResult()
            && variant.instructions().get(slot.instruction()).operation().intrinsic() != null;
    return afterId ? slot.index() + 1 : slot.index();
  }

  static String code(Variant variant, Call call) {
    return indent(call.expand(binding -> binding(variant, binding)));
  }

  /** Indents the lines after the first. */
  static String indent(String code) {
    return code.replace("\n", "\n    ");
  }

  static String variable(Binding.Data data) {
    return "GIMatchData_" + data.name();
  }

  static String binding(Variant variant, Binding binding) {
    if (binding instanceof Slot slot) {
      String instruction = "State.MIs[" + slot.instruction() + "]";
      return slot.type() instanceof OperandType.Pack
          ? "getRemainingOperands(*" + instruction + ", " + position(variant, slot) + ")"
          : instruction + "->getOperand(" + position(variant, slot) + ")";
    }
    if (binding instanceof Binding.Instruction instruction) {
      return "State.MIs[" + instruction.index() + "]";
    }
    return binding instanceof Binding.Literal literal
        ? Long.toString(literal.value())
        : variable((Binding.Data) binding);
  }

  /** The name of a def that C++ will use as it is. */
  static String identifier(DefRecord def) {
    return identifier(def, def.name());
  }

  private static String qualified(DefRecord owner, String name) {
    for (String part : name.split("::", -1)) {
      if (!part.isEmpty()) {
        identifier(owner, part);
      }
    }
    return name;
  }

  static String identifier(DefRecord owner, String name) {
    if (!CppText.isIdentifier(name)) {
      throw CombinerProblem.MALFORMED_RULE.thrownAbout(
          owner, "needs a name that C++ can spell, not '" + name + "'");
    }
    return name;
  }
}
