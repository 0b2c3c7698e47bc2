package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.machine.encoding.checks.EncodingProblem.MISSING_ENCODING;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.MISSING_SIZE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.HashSet;
import java.util.Set;

/** Runs the checks of encodings, once for all jobs. The records must have their history. */
public final class EncodingChecks {
  private EncodingChecks(Job job) {
    Encodings encodings = Encodings.of(job);
    EncodingVerdicts verdicts = new EncodingVerdicts(encodings);
    WordChecks words = new WordChecks(verdicts);
    OperandFieldChecks operands = new OperandFieldChecks(verdicts);
    // Where no def has a size and operands have no bits, Inst is only an opcode for C++ to use.
    boolean areOpcodes =
        encodings.all().isEmpty()
            && encodings.sizeless().stream().anyMatch(EncodingChecks::isOpcode);
    for (Encoding encoding : encodings.sizeless()) {
      if (encoding.isDecoded() && !areOpcodes) {
        verdicts.slip(MISSING_SIZE, encoding, "Size");
        operands.check(encoding);
      }
    }
    for (Encoding encoding : encodings.all()) {
      if (encoding.isDecoded() || verdicts.isWholeTruth(encoding)) {
        words.check(encoding);
        operands.check(encoding);
      }
    }
    checkForgotten(Instructions.of(job), encodings, verdicts);
    new Conflicts(job, verdicts).check(encodings.all());
    verdicts.reportTo(job.diagnostics());
  }

  /** This is never an error, as a description may encode only some of its instructions. */
  private static void checkForgotten(
      Instructions instructions, Encodings encodings, EncodingVerdicts verdicts) {
    Instruction sibling =
        encodings.all().stream()
            .map(Encoding::instruction)
            .filter(EncodingChecks::isMachineCode)
            .findFirst()
            .orElse(null);
    if (sibling == null) {
      return;
    }
    Set<Instruction> sizeless = new HashSet<>();
    encodings.sizeless().forEach(encoding -> sizeless.add(encoding.instruction()));
    for (Instruction instruction : instructions.ofTarget()) {
      DefRecord def = instruction.def();
      if (Strictness.isFromVocabulary(def)
          && isMachineCode(instruction)
          && encodings.of(instruction).isEmpty()
          && !sizeless.contains(instruction)) {
        verdicts.add(
            MISSING_ENCODING,
            def,
            def.location(),
            () -> MISSING_ENCODING.about(def, sibling.name()));
      }
    }
  }

  /** One with a value of any type belongs to the compiler's own representation. */
  private static boolean isMachineCode(Instruction instruction) {
    // The vocabulary makes any instruction that has neither text nor bits the compiler's alone.
    boolean isStandIn = instruction.is(Trait.CODEGEN_ONLY) && !instruction.assembly().isEmpty();
    return !instruction.is(Trait.PSEUDO)
        && !instruction.is(Trait.PARSER_ONLY)
        && !isStandIn
        && instruction.operands().stream().noneMatch(operand -> operand.kind().isGeneric());
  }

  private static boolean isOpcode(Encoding encoding) {
    return encoding.stated().runs().isEmpty() && !encoding.instruction().operands().isEmpty();
  }

  public static void run(Job job) {
    job.shared(EncodingChecks.class, EncodingChecks::new);
  }
}
