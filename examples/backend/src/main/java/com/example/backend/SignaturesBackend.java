package com.example.backend;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;

/** Lists a target's instructions with their operands, from the model and not from the records. */
public final class SignaturesBackend implements Backend {
  /** For {@link java.util.ServiceLoader}. */
  public SignaturesBackend() {}

  @Override
  public String action() {
    return "gen-signatures";
  }

  @Override
  public String summary() {
    return "List the operands of each instruction";
  }

  @Override
  public void run(Job job) {
    for (Instruction instruction : Machine.of(job).instructions().ofTarget()) {
      job.text().append(instruction.name());
      for (Operand operand : instruction.operands()) {
        job.text().append(operand.isResult() ? " out:" : " in:").append(operand.name());
      }
      job.text().append('\n');
    }
  }
}
