package dev.jtablegen.machine.instructions;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;

/** Checks that an encoding has room for every register that an operand can be. */
final class RegisterFields {
  private RegisterFields() {}

  /** A target that leaves some of its encodings to C++ may encode any register there. */
  static boolean namesCpp(Instruction instruction) {
    for (Operand operand : instruction.operands()) {
      if (operand.kind().encoderMethod().or(operand.kind()::decoderMethod).isPresent()) {
        return true;
      }
    }
    return !instruction.def().findString("DecoderMethod").orElse("").isEmpty();
  }

  static void check(Job job, Instruction instruction) {
    DefRecord def = instruction.def();
    if (!def.has("Inst") || instruction.is(Trait.PSEUDO) || instruction.is(Trait.CODEGEN_ONLY)) {
      return;
    }
    for (Operand operand : instruction.flatOperands()) {
      OperandKind kind = operand.kind();
      if (kind.registerClass().isPresent()
          && def.has(operand.name())
          && def.get(operand.name()) instanceof Value.Bits field) {
        DefRecord registers = kind.registerClass().get();
        RegisterClass found = Registers.of(job).findClass(registers);
        int needed = found == null ? 0 : found.encodingBits();
        if (needed > field.width()) {
          job.diagnostics()
              .report(
                  InstructionProblem.BAD_ENCODING.atField(
                      def,
                      operand.name(),
                      operand.name(),
                      field.width(),
                      registers.name(),
                      needed));
        }
      }
    }
  }
}
