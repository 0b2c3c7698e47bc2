package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.machine.encoding.checks.EncodingProblem.BAD_ENCODING;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.FIELD_WITHOUT_OPERAND;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.OPERAND_BIT_NOT_ENCODED;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.OPERAND_BIT_TWICE;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.OPERAND_NOT_ENCODED;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.OPERAND_TOO_WIDE;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.SHARED_REGISTER_ENCODING;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.encoding.WordBits;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks that the word holds each operand, whole and once. */
record OperandFieldChecks(EncodingVerdicts verdicts) {

  void check(Encoding encoding) {
    if (encoding.decoderMethod().isPresent() || encoding.postEncoderMethod().isPresent()) {
      return;
    }
    boolean usesAllFields = true;
    for (Map.Entry<String, List<OperandField.Run>> used : encoding.stated().runs().entrySet()) {
      usesAllFields &= checkUse(encoding, used.getKey(), used.getValue());
    }
    for (OperandField field : encoding.fields()) {
      checkField(encoding, field);
    }
    if (usesAllFields && encoding.stated().computed().isEmpty()) {
      for (Operand operand : encoding.instruction().flatOperands()) {
        // A value of any type is no operand of machine code yet.
        if (!operand.kind().isGeneric()) {
          checkHeld(encoding, operand);
        }
      }
    }
  }

  private boolean checkUse(Encoding encoding, String name, List<OperandField.Run> runs) {
    if (encoding.instruction().operand(name).isEmpty()) {
      List<String> operands =
          encoding.instruction().flatOperands().stream().map(Operand::name).toList();
      DefRecord def = encoding.def();
      verdicts.add(
          FIELD_WITHOUT_OPERAND,
          def,
          def.locationOf(name),
          () ->
              Strictness.blaming(
                  def, FIELD_WITHOUT_OPERAND.atField(def, name, name).suggesting(name, operands)));
      return false;
    }
    for (OperandField.Run run : runs) {
      if (run.valueBit() >= Long.SIZE) {
        verdicts.fault(OPERAND_TOO_WIDE, encoding, name, run.valueBit(), name);
        return false;
      }
    }
    return true;
  }

  private void checkHeld(Encoding encoding, Operand operand) {
    Optional<OperandField> field = encoding.fieldOf(operand);
    DefRecord def = encoding.def();
    boolean isDeclared = def.has(operand.name());
    // LLVM wants a field of no bits for a register that the opcode implies.
    boolean isImplied = field.isPresent() && field.get().width() == 0;
    if (field.isPresent() && (!isImplied || isDeclared || Strictness.isFromVocabulary(def))) {
      return;
    }
    // C++ often supplies an operand, but then there is no reason to declare a field for it.
    boolean isSlip =
        verdicts.isWholeTruth(encoding) || (isDeclared && !operand.kind().hasOwnRange());
    if (!isSlip || encoding.instruction().resultTiedTo(operand).isPresent()) {
      return;
    }
    String remark = isImplied ? ", so LLVM's decoder leaves it out" : "";
    verdicts.add(
        OPERAND_NOT_ENCODED,
        def,
        List.of(def.parents(), operand.name(), operand.kind()),
        () ->
            Strictness.blaming(
                def, OPERAND_NOT_ENCODED.atField(def, operand.list(), operand, remark)));
  }

  private void checkField(Encoding encoding, OperandField field) {
    String name = field.name();
    // MIPS's clz has its result twice. A slip that repeats a whole operand leaves another out.
    boolean isDrawnTwice =
        field.repeatedMask() == field.placedMask() && Strictness.isFromVocabulary(encoding.def());
    if (field.repeatedMask() != 0 && !isDrawnTwice && !(field.coding() instanceof Coding.Cpp)) {
      verdicts.slip(
          OPERAND_BIT_TWICE,
          encoding,
          WordBits.FIELD,
          EncodingVerdicts.bits(field.repeatedMask()),
          name);
    }
    long missing = wantedBits(encoding, field) & ~field.placedMask() & ~field.impliedMask();
    if (missing != 0) {
      verdicts.slip(OPERAND_BIT_NOT_ENCODED, encoding, name, EncodingVerdicts.bits(missing), name);
    }
    if (field.coding() instanceof RegisterCodes codes
        && !codes.clash().isEmpty()
        && !field.runs().isEmpty()) {
      reportClash(encoding, field, codes);
    }
  }

  /** A plain number may leave out low bits, as an aligned offset does. */
  private long wantedBits(Encoding encoding, OperandField field) {
    if (field.coding() instanceof Coding.Immediate immediate) {
      return immediate.values().significantBits();
    }
    return field.coding() instanceof Coding.Plain
            && (verdicts.isWholeTruth(encoding) || !field.operand().kind().hasOwnRange())
        ? -1L >>> -Math.min(field.width(), Long.SIZE) & -Long.lowestOneBit(field.placedMask())
        : 0;
  }

  /** Two registers get one code: the field is too narrow, or else their encodings are the same. */
  private void reportClash(Encoding encoding, OperandField field, RegisterCodes codes) {
    DefRecord def = encoding.def();
    String name = field.name();
    Register first = codes.clash().get(0);
    Register second = codes.clash().get(1);
    RegisterClass registers = codes.registerClass();
    long code = first.traits().encoding();
    boolean isProved = verdicts.isWholeTruth(encoding);
    if (code != second.traits().encoding()) {
      int width = Long.bitCount(codes.mask());
      Supplier<Diagnostic> narrow =
          () ->
              BAD_ENCODING.atField(
                  def,
                  name,
                  name,
                  width,
                  registers.name(),
                  registers.encodingBits(),
                  first.name(),
                  second.name());
      verdicts.add(BAD_ENCODING, def, codes, () -> Strictness.errorIf(isProved, narrow.get()));
    } else if (isProved && !verdicts.mayBeEncodedByCpp(registers)) {
      Diagnostic shared =
          SHARED_REGISTER_ENCODING.atField(
              def, name, first.name(), second.name(), name, registers.name(), code);
      verdicts.add(
          SHARED_REGISTER_ENCODING, def, codes.clash(), () -> shared.withSeverity(Severity.ERROR));
    }
  }
}
