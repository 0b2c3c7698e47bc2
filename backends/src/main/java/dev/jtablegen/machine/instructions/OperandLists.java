package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the two operand lists of an instruction. */
final class OperandLists {
  static final String RESULTS = "OutOperandList";
  static final String INPUTS = "InOperandList";

  private final DefRecord def;
  private final Instructions kinds;
  final List<Operand> declared = new ArrayList<>();
  final List<Operand> flat = new ArrayList<>();
  final int resultCount;
  final int flatResultCount;
  final boolean variableAreResults;

  /** The kind of the variable operands, if there can be any. */
  @Nullable OperandKind variable;

  OperandLists(DefRecord def, Instructions kinds) {
    this.def = def;
    this.kinds = kinds;
    read(RESULTS, "outs");
    resultCount = declared.size();
    flatResultCount = flat.size();
    boolean endsResults = variable != null;
    read(INPUTS, "ins");
    variableAreResults = endsResults || (variable != null && def.isTrue("variadicOpsAreDefs"));
  }

  /** The first operand or part of a name. A part answers to the kind's name for it too. */
  Optional<Operand> named(String name) {
    for (int i = 0; i < declared.size() && !name.isEmpty(); i++) {
      Operand operand = declared.get(i);
      if (operand.name().equals(name)) {
        return Optional.of(operand);
      }
      for (int part = 0; part < operand.parts().size(); part++) {
        if (operand.parts().get(part).name().equals(name)
            || (name.startsWith(operand.name())
                && name.equals(defaultName(operand.name(), operand.kind(), part)))) {
          return Optional.of(operand.parts().get(part));
        }
      }
    }
    return Optional.empty();
  }

  private void read(String field, String operator) {
    Value.Dag list = def.getDag(field);
    if (!Dags.isDef(list.operator(), operator)) {
      throw MALFORMED_INSTRUCTION.thrownAbout(
          def, "must write its " + field + " as (" + operator + " ...)");
    }
    List<Value> arguments = list.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      Value.Dag partNames = arguments.get(i) instanceof Value.Dag dag ? dag : null;
      Value head = partNames != null ? partNames.operator() : arguments.get(i);
      if (!(head instanceof DefRecord type)) {
        throw MALFORMED_INSTRUCTION.thrownAbout(
            def, "has an operand without a type in its " + field);
      }
      if (type.name().equals("variable_ops")) {
        variable = kinds.kindOf(def.findDef("variadicOpsType").orElse(type));
      } else {
        add(Dags.nameOf(list, i), kinds.kindOf(type), field.equals(RESULTS), partNames);
      }
    }
  }

  private void add(String name, OperandKind kind, boolean isResult, Value.@Nullable Dag partNames) {
    int count = kind.parts().size();
    if (partNames != null && partNames.arguments().size() != count) {
      throw MALFORMED_INSTRUCTION.thrownAbout(
          def,
          "names " + partNames.arguments().size() + " parts of " + kind.name() + ", of " + count);
    }
    Operand[] parts = new Operand[count];
    for (int i = 0; i < count; i++) {
      String given = partNames == null ? "" : Dags.nameOf(partNames, i);
      parts[i] =
          new Operand(
              given.isEmpty() ? defaultName(name, kind, i) : given,
              kind.parts().get(i).kind(),
              flat.size() + i,
              isResult,
              List.of());
    }
    Operand operand = new Operand(name, kind, flat.size(), isResult, List.of(parts));
    declared.add(operand);
    flat.addAll(operand.flat());
  }

  private static String defaultName(String whole, OperandKind kind, int part) {
    String name = kind.parts().get(part).name();
    return whole + "." + (name.isEmpty() ? Integer.toString(part) : name);
  }
}
