package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.IMPOSSIBLE_TIE;
import static dev.jtablegen.machine.instructions.InstructionProblem.OPERAND_NAMED_TWICE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.target.Findings;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Checks that what an instruction says of its operands agrees with its operand lists. */
public final class InstructionChecks {
  private final Job job;

  private final Findings findings = new Findings();
  private final Map<List<DefRecord>, Boolean> areApart = new HashMap<>();

  private InstructionChecks(Job job) {
    this.job = job;

    for (Instruction instruction : Instructions.of(job).ofTarget()) {
      checkNames(instruction);
      checkTies(instruction);
    }
    findings.reportTo(job.diagnostics());
  }

  public static void run(Job job) {
    job.shared(InstructionChecks.class, InstructionChecks::new);
  }

  private void checkNames(Instruction instruction) {
    List<String> names = new ArrayList<>();
    for (Operand operand : instruction.operandsAndParts()) {
      String name = operand.name();
      if (names.contains(name)) {
        job.diagnostics()
            .report(OPERAND_NAMED_TWICE.atField(instruction.def(), operand.list(), name));
      } else if (!name.isEmpty() && name.indexOf('.') < 0) {
        // A part with a dot in its name was not named by the instruction.
        names.add(name);
      }
    }
  }

  private void checkTies(Instruction instruction) {
    DefRecord def = instruction.def();
    for (String mistake : instruction.ties.mistakes) {
      job.diagnostics()
          .report(IMPOSSIBLE_TIE.atField(def, Ties.FIELD, mistake).withSeverity(Severity.ERROR));
    }
    List<Operand> pairs = instruction.ties.pairs;
    for (int i = 0; i < pairs.size(); i++) {
      Operand one = pairs.get(i);
      Operand other = pairs.get(i ^ 1);
      DefRecord otherClass = other.kind().registerClass().orElse(null);
      DefRecord ownClass = one.kind().registerClass().orElse(null);
      if (otherClass != null && one.kind().isImmediate()) {
        addTie(def, one, other, "the immediate " + one + " is tied to the register " + other);
      } else if (one.isResult()
          && ownClass != null
          && otherClass != null
          && areApart(ownClass, otherClass)) {
        String mistake = one + " is tied to " + other + ", but their classes share no register";
        addTie(def, one, other, mistake);
      }
    }
  }

  private boolean areApart(DefRecord one, DefRecord other) {
    return !one.equals(other)
        && areApart.computeIfAbsent(
            List.of(one, other),
            classes -> {
              Registers registers = Registers.of(job);
              return Collections.disjoint(
                  new HashSet<>(registers.membersOf(one)), registers.membersOf(other));
            });
  }

  private void addTie(DefRecord def, Operand one, Operand other, String mistake) {
    findings.add(
        List.of(one.kind(), other.kind(), Strictness.isFromVocabulary(def)),
        def,
        () -> Strictness.blaming(def, IMPOSSIBLE_TIE.atField(def, Ties.FIELD, mistake)));
  }
}
