package dev.jtablegen.backend.instructions;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.registers.RegisterEncodings;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.List;

/** Checks that an encoding has room for every register that an operand can be. */
final class RegisterFields {
  /** Marks the vocabulary's encodings. Others may leave some bits of a register to C++. */
  private static final String MARK = "HoldsWholeOperands";

  private RegisterFields() {}

  static void check(Job job, DefRecord instruction) {
    if (!instruction.has(MARK)) {
      return;
    }
    for (String list : List.of("OutOperandList", "InOperandList")) {
      Value.Dag operands = instruction.getDag(list);
      for (int i = 0; i < operands.arguments().size(); i++) {
        String name = operands.argumentName(i).orElse("");
        if (operands.arguments().get(i) instanceof DefRecord kind
            && instruction.has(name)
            && instruction.get(name) instanceof Value.Bits field) {
          check(job, instruction, name, field.width(), kind.findDef("RegClass").orElse(kind));
        }
      }
    }
  }

  private static void check(
      Job job, DefRecord instruction, String operand, int width, DefRecord kind) {
    int needed = kind.isSubclassOf("RegisterClass") ? RegisterEncodings.widthOf(job, kind) : 0;
    if (needed > width) {
      job.diagnostics()
          .report(
              InstructionProblem.BAD_ENCODING.at(
                  instruction.locationOf(operand),
                  instruction.name(),
                  operand,
                  width,
                  kind.name(),
                  needed));
    }
  }
}
