package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.intrinsics.IntrinsicIds;
import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** How LLVM's C++ names the parts of a rule. */
final class CppSpelling {
  private CppSpelling() {}

  static String opcode(Mnemonic mnemonic) {
    DefRecord def = mnemonic.instruction().def();
    return CppNames.namespace(def, mnemonic.instruction().namespace())
        + "::"
        + CppNames.identifier(def);
  }

  static String intrinsic(DefRecord def) {
    // Only the def's name is checked: LLVM's own tests have intrinsics that start with a digit.
    CppNames.stem(def, def.name());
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
      names.add(CppNames.namespace(flag, Flags.enumeratorOf(flag)));
    }
    return names;
  }

  /** The table's macros shift their argument without parentheses, so several flags need a pair. */
  static String union(Collection<String> flags) {
    String union = String.join(" | ", flags);
    return flags.size() > 1 ? "(" + union + ")" : union;
  }

  static String code(SnippetUse call) {
    return indent(call.expand(CppSpelling::binding));
  }

  /** Indents the lines after the first. */
  static String indent(String code) {
    return code.replace("\n", "\n    ");
  }

  static String variable(Referent.Data data) {
    return "GIMatchData_" + data.name();
  }

  private static String binding(Referent binding) {
    if (binding instanceof Slot slot) {
      String instruction = "State.MIs[" + slot.instruction() + "]";
      return slot.type() instanceof OperandType.Pack
          ? "getRemainingOperands(*" + instruction + ", " + slot.position() + ")"
          : instruction + "->getOperand(" + slot.position() + ")";
    }
    if (binding instanceof Referent.Node instruction) {
      return "State.MIs[" + instruction.index() + "]";
    }
    return binding instanceof Referent.Literal literal
        ? Long.toString(literal.value())
        : variable((Referent.Data) binding);
  }

  /** A line for each element of a list in braces. */
  static <T> CppWriter.Content rows(Collection<T> elements, Function<T, String> spelling) {
    return out -> {
      for (T element : elements) {
        out.with("element", spelling.apply(element)).print("  ${element},\n");
      }
    };
  }

  /** An enum that starts after the invalid value of a family, or nothing if it would be empty. */
  static <T> CppWriter.Content enumeration(
      String family, Collection<T> members, Function<T, String> naming) {
    return out -> {
      String row = "enum {\n  ${name} = ${family}_Invalid + 1,\n";
      for (T member : members) {
        out.with("name", naming.apply(member)).with("family", family).print(row);
        row = "  ${name},\n";
      }
      out.print(members.isEmpty() ? "" : "};\n");
    };
  }
}
