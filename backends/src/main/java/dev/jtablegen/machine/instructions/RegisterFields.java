package dev.jtablegen.machine.instructions;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.registers.RegisterEncodings;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.List;

/** Checks that an encoding has room for every register that an operand can be. */
public final class RegisterFields {
  /** Marks the vocabulary's encodings. Others may leave some bits of a register to C++. */
  private static final String MARK = "HoldsWholeOperands";

  private RegisterFields() {}

  public static void check(Job job, DefRecord instruction) {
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
          for (DefRecord registers :
              Differences.registerClassesOf(kind.findDef("RegClass").orElse(kind))) {
            check(job, instruction, name, field.width(), registers);
          }
        }
      }
    }
  }

  private static void check(
      Job job, DefRecord instruction, String operand, int width, DefRecord kind) {
    int needed = RegisterEncodings.widthOf(job, kind);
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
