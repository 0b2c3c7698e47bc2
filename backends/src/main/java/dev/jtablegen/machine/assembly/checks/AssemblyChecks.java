package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.UNKNOWN_ASSEMBLY_OPERAND;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.assembly.AssemblyString;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Operand;
import java.util.ArrayList;
import java.util.List;

/** Runs the checks of assembly, once for all jobs. */
public final class AssemblyChecks {
  private AssemblyChecks(Job job) {
    for (Instruction instruction : Instructions.of(job).ofTarget()) {
      List<String> names = new ArrayList<>();
      for (Operand operand : instruction.operands()) {
        names.add(operand.name());
        operand.parts().forEach(part -> names.add(part.name()));
      }
      for (String name : AssemblyString.whole(instruction.assembly()).mentions()) {
        if (!names.contains(name)) {
          job.diagnostics()
              .report(
                  UNKNOWN_ASSEMBLY_OPERAND
                      .atField(instruction.def(), "AsmString", name)
                      .suggesting(name, names));
        }
      }
    }
  }

  public static void run(Job job) {
    job.shared(AssemblyChecks.class, AssemblyChecks::new);
  }
}
