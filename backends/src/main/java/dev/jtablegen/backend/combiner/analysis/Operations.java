package dev.jtablegen.backend.combiner.analysis;

import static dev.jtablegen.backend.combiner.analysis.CombinerProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.backend.combiner.model.Opcode;
import dev.jtablegen.backend.combiner.model.Operation;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the instructions and intrinsics that rules name, each once and only when it is named. */
public final class Operations {
  private static final String GENERIC = "OPERAND_GENERIC_";

  private final RecordSet records;
  private final Map<DefRecord, Operation> known = new HashMap<>();

  Operations(RecordSet records) {
    this.records = records;
  }

  Operation of(DefRecord def) {
    Operation operation = known.get(def);
    if (operation == null) {
      operation = def.isSubclassOf("Intrinsic") ? intrinsic(def) : instruction(def);
      known.put(def, operation);
    }
    return operation;
  }

  private static Operation instruction(DefRecord def) {
    Opcode opcode = opcode(def);
    boolean pinned = opcode.hasEffects() || opcode.may("mayLoad") || opcode.has("isConvergent");
    return new Operation(opcode, null, !pinned);
  }

  private Operation intrinsic(DefRecord def) {
    Set<String> properties = new HashSet<>();
    for (DefRecord property : def.getDefs("IntrProperties")) {
      properties.add(property.name());
    }
    boolean convergent = properties.contains("IntrConvergent");
    boolean effects = properties.contains("IntrHasSideEffects");
    String name =
        "G_INTRINSIC" + (convergent ? "_CONVERGENT" : "") + (effects ? "_W_SIDE_EFFECTS" : "");
    DefRecord call =
        records
            .findDef(name)
            .orElseThrow(
                () ->
                    MALFORMED_INSTRUCTION.thrownAbout(
                        def, "is called through " + name + ", which is not defined"));
    return new Operation(
        of(call).opcode(), def, properties.contains("IntrNoMem") && !convergent && !effects);
  }

  /** Reads the operand lists of an {@code Instruction}. */
  public static Opcode opcode(DefRecord def) {
    List<Opcode.Kind> operands = new ArrayList<>();
    boolean variableResults = addOperands(def, "OutOperandList", "outs", operands);
    int results = operands.size();
    boolean variableInputs = addOperands(def, "InOperandList", "ins", operands);
    if (!variableResults && !variableInputs) {
      return new Opcode(def, operands, results, null, false);
    }
    Opcode.Kind extra =
        def.findDef("variadicOpsType")
            .map(Operations::kind)
            .orElse(new Opcode.Kind("variable_ops", false, false));
    boolean extraAreResults =
        variableResults || (def.has("variadicOpsAreDefs") && def.getBoolean("variadicOpsAreDefs"));
    return new Opcode(def, operands, results, extra, extraAreResults);
  }

  /** Adds the fixed operands of a list, and tells whether it has variable ones. */
  private static boolean addOperands(
      DefRecord def, String field, String operator, List<Opcode.Kind> operands) {
    Value.Dag list = def.getDag(field);
    if (!Dags.isDef(list.operator(), operator)) {
      throw MALFORMED_INSTRUCTION.thrownAbout(
          def, "must write its " + field + " as (" + operator + " ...)");
    }
    boolean variable = false;
    for (Value argument : list.arguments()) {
      Value head = argument instanceof Value.Dag parts ? parts.operator() : argument;
      if (!(head instanceof DefRecord operand)) {
        throw MALFORMED_INSTRUCTION.thrownAbout(
            def, "has an operand without a type in its " + field);
      }
      if (operand.name().equals("variable_ops")) {
        variable = true;
      } else {
        operands.add(kind(operand));
      }
    }
    return variable;
  }

  private static Opcode.Kind kind(DefRecord operand) {
    if (operand.isSubclassOf("RegisterClass")) {
      return new Opcode.Kind("OPERAND_REGISTER", false, false);
    }
    String name = operand.findString("OperandType").orElse(Opcode.Kind.UNKNOWN.name());
    return new Opcode.Kind(
        name,
        name.startsWith(GENERIC) && name.length() == GENERIC.length() + 1,
        name.equals("OPERAND_IMMEDIATE") || name.startsWith(GENERIC + "IMM_"));
  }
}
