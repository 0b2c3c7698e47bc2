package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.IMPOSSIBLE_TIE;
import static dev.jtablegen.machine.instructions.InstructionProblem.OPERAND_NAMED_TWICE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** Checks that what an instruction says of its operands agrees with its operand lists. */
public final class InstructionChecks {
  private final Diagnostics diagnostics;

  private InstructionChecks(Job job) {
    diagnostics = job.diagnostics();
    for (Instruction instruction : Instructions.of(job).ofTarget()) {
      checkNames(instruction);
      checkTies(instruction);
    }
  }

  public static void run(Job job) {
    job.shared(InstructionChecks.class, InstructionChecks::new);
  }

  private void checkNames(Instruction instruction) {
    DefRecord def = instruction.def();
    List<String> names = new ArrayList<>();
    for (Operand operand : instruction.operands()) {
      claim(def, operand, names);
      for (Operand part : operand.parts()) {
        claim(def, part, names);
      }
    }
  }

  /** A part with a dot in its name was not named by the instruction. */
  private void claim(DefRecord def, Operand operand, List<String> names) {
    if (names.contains(operand.name())) {
      diagnostics.report(OPERAND_NAMED_TWICE.atField(def, operand.list(), operand.name()));
    } else if (!operand.name().isEmpty() && operand.name().indexOf('.') < 0) {
      names.add(operand.name());
    }
  }

  private void checkTies(Instruction instruction) {
    DefRecord def = instruction.def();
    for (String mistake : instruction.ties().mistakes()) {
      diagnostics.report(Strictness.asError(IMPOSSIBLE_TIE.atField(def, Ties.FIELD, mistake)));
    }
    List<Operand> pairs = instruction.ties().pairs();
    for (int i = 0; i < pairs.size(); i++) {
      Operand number = pairs.get(i);
      Operand register = pairs.get(i ^ 1);
      if (number.kind().isImmediate() && register.kind().registerClass().isPresent()) {
        String mistake = "the immediate " + number + " is tied to the register " + register;
        Diagnostic found = IMPOSSIBLE_TIE.atField(def, Ties.FIELD, mistake);
        diagnostics.report(Strictness.blaming(def, found));
      }
    }
  }
}
