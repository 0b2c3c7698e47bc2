package dev.jtablegen.machine.encoding.checks;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.target.Findings;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Collects what the checks find, and decides how grave each finding is. */
final class EncodingVerdicts {
  private final Encodings encodings;
  private final Findings findings = new Findings();
  private final Map<RegisterClass, Boolean> encodedByCpp = new HashMap<>();

  EncodingVerdicts(Encodings encodings) {
    this.encodings = encodings;
  }

  /** Whether no C++ can make up for what an encoding's def lacks. */
  boolean isWholeTruth(Encoding encoding) {
    return encodings.isWholeTruth(encoding.def());
  }

  /**
   * Whether C++ may give a class its codes, as it then does in the vocabulary's instructions too.
   */
  boolean mayBeEncodedByCpp(RegisterClass registers) {
    return encodedByCpp.computeIfAbsent(
        registers,
        key ->
            encodings.all().stream()
                .filter(encoding -> !isWholeTruth(encoding))
                .flatMap(encoding -> encoding.fields().stream())
                .anyMatch(
                    field ->
                        field.coding() instanceof RegisterCodes codes
                            && codes.registerClass().equals(key)));
  }

  /** A mistake in a field that an author may accept: an error only in the vocabulary's defs. */
  void slip(DefProblem problem, Encoding encoding, String field, Object... details) {
    inField(Strictness.isFromVocabulary(encoding.def()), problem, encoding.def(), field, details);
  }

  /** A mistake in a field that gives wrong machine code: an error, unless C++ may mend it. */
  void fault(DefProblem problem, Encoding encoding, String field, Object... details) {
    inField(isWholeTruth(encoding), problem, encoding.def(), field, details);
  }

  private void inField(
      boolean isError, DefProblem problem, DefRecord def, String field, Object[] details) {
    add(
        problem,
        def,
        def.locationOf(field),
        () -> Strictness.errorIf(isError, problem.atField(def, field, details)));
  }

  /** Findings of one kind with one cause get one message. */
  void add(DefProblem problem, DefRecord def, Object cause, Supplier<Diagnostic> message) {
    findings.add(List.of(problem.tag(), cause), def, message);
  }

  void reportTo(Diagnostics diagnostics) {
    findings.reportTo(diagnostics);
  }

  static String bits(long mask) {
    return bits(BitSet.valueOf(new long[] {mask}));
  }

  /** Words such as "bit 3" or "bits 12 and 7 to 4". */
  static String bits(BitSet set) {
    List<String> ranges = new ArrayList<>();
    int high = set.length() - 1;
    while (high >= 0) {
      int low = set.previousClearBit(high) + 1;
      ranges.add(low == high ? "" + high : high + " to " + low);
      high = set.previousSetBit(low - 1);
    }
    String last = ranges.remove(ranges.size() - 1);
    return (set.cardinality() == 1 ? "bit " : "bits ")
        + (ranges.isEmpty() ? last : String.join(", ", ranges) + " and " + last);
  }
}
