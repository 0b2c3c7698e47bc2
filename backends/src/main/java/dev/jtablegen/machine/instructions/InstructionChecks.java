package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.IMPOSSIBLE_TIE;
import static dev.jtablegen.machine.instructions.InstructionProblem.OPERAND_NAMED_TWICE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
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
  private final Diagnostics diagnostics;
  private final Findings findings = new Findings();
  private final Map<List<DefRecord>, Boolean> areApart = new HashMap<>();

  private InstructionChecks(Job job) {
    this.job = job;
    diagnostics = job.diagnostics();
    for (Instruction instruction : Instructions.of(job).ofTarget()) {
      checkNames(instruction);
      checkTies(instruction);
    }
    findings.reportTo(diagnostics);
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
        addTie(
            def,
            one,
            other,
            one + " is tied to " + other + ", but their classes share no register");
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
