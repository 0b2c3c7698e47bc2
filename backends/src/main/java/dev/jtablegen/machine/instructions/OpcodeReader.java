package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.llvm.Differences;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads the operand lists of an {@code Instruction}. */
final class OpcodeReader {
  private static final String GENERIC = "OPERAND_GENERIC_";

  private OpcodeReader() {}

  static Opcode read(DefRecord def) {
    List<Opcode.Kind> operands = new ArrayList<>();
    boolean variableResults = addOperands(def, "OutOperandList", "outs", operands);
    int results = operands.size();
    boolean variableInputs = addOperands(def, "InOperandList", "ins", operands);
    if (!variableResults && !variableInputs) {
      return new Opcode(def, operands, results, null, false);
    }
    Opcode.Kind extra =
        def.findDef("variadicOpsType")
            .map(OpcodeReader::kind)
            .orElse(new Opcode.Kind("variable_ops", false, false));
    boolean extraAreResults =
        variableResults || (def.has("variadicOpsAreDefs") && def.getBoolean("variadicOpsAreDefs"));
    return new Opcode(def, operands, results, extra, extraAreResults);
  }

  /** Adds the fixed operands of a list, and tells whether it has variable ones. */
  private static boolean addOperands(
      DefRecord def, String field, String operator, List<Opcode.Kind> operands) {
    Value.Dag list = def.getDag(field);
    if (!(list.operator() instanceof DefRecord marker && marker.name().equals(operator))) {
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
    if (!Differences.registerClassesOf(operand).isEmpty()) {
      return new Opcode.Kind("OPERAND_REGISTER", false, false);
    }
    String name = operand.findString("OperandType").orElse(Opcode.Kind.UNKNOWN.name());
    return new Opcode.Kind(
        name,
        name.startsWith(GENERIC) && name.length() == GENERIC.length() + 1,
        name.equals("OPERAND_IMMEDIATE") || name.startsWith(GENERIC + "IMM_"));
  }
}
