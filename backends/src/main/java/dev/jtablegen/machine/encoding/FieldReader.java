package dev.jtablegen.machine.encoding;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Matches an instruction's operands with the fields of an encoding, by name as LLVM does. */
final class FieldReader {
  private static final Coding PLAIN = new Coding.Plain();

  private final Job job;
  private final Map<DefRecord, Map<Long, RegisterCodes>> codes = new HashMap<>();

  FieldReader(Job job) {
    this.job = job;
  }

  List<OperandField> read(Instruction instruction, DefRecord def, WordBits bits) {
    List<OperandField> fields = new ArrayList<>();
    for (Operand whole : instruction.operands()) {
      // With no C++ to pack the parts of a compound operand, LLVM encodes the first alone.
      Operand held = namesCpp(whole.kind()) ? whole : whole.flat().get(0);
      Optional<OperandField> field = field(held, whole.name(), def, bits);
      if (field.isPresent()) {
        fields.add(field.get());
      } else {
        for (Operand part : whole.flat()) {
          field(part, part.name(), def, bits)
              .or(() -> implied(instruction, part, bits))
              .ifPresent(fields::add);
        }
      }
    }
    return List.copyOf(fields);
  }

  /** The field of a name, if it reaches the word or is a constant. */
  private Optional<OperandField> field(Operand operand, String name, DefRecord def, WordBits bits) {
    Value declared = def.has(name) ? def.get(name) : null;
    int width = declared instanceof Value.Bits all ? all.width() : 1;
    long impliedMask = 0;
    long impliedBits = 0;
    for (int i = 0; i < Math.min(width, Long.SIZE); i++) {
      if ((declared instanceof Value.Bits all ? all.bit(i) : declared) instanceof Value.Bit bit) {
        impliedMask |= 1L << i;
        impliedBits |= bit.isSet() ? 1L << i : 0;
      }
    }
    long mask = impliedMask;
    List<OperandField.Run> runs = new ArrayList<>();
    for (OperandField.Run run : bits.runs().getOrDefault(name, List.of())) {
      if (run.valueBit() < Long.SIZE) {
        runs.add(run);
        mask |= run.valueMask();
      }
    }
    if (runs.isEmpty() && (width == 0 || Long.bitCount(impliedMask) < width)) {
      return Optional.empty();
    }
    Coding coding = codingOf(operand.kind(), mask);
    return Optional.of(
        new OperandField(
            operand, name, width, List.copyOf(runs), impliedMask, impliedBits, coding));
  }

  /** A register that is alone in its class needs no bits. */
  private Optional<OperandField> implied(Instruction instruction, Operand operand, WordBits bits) {
    Optional<Operand> partner = instruction.tiedTo(operand);
    if (partner.isPresent() && bits.runs().containsKey(partner.get().name())) {
      return Optional.empty();
    }
    return operand
        .kind()
        .registerClass()
        .map(registers -> codesOf(registers, 0))
        .filter(only -> only.clash().isEmpty() && !only.byCode().isEmpty())
        .map(only -> new OperandField(operand, operand.name(), 0, List.of(), 0, 0, only));
  }

  private Coding codingOf(OperandKind kind, long mask) {
    if (kind.values().isPresent()) {
      return new Coding.Immediate(kind.values().get());
    }
    Coding stated =
        kind.registerClass().isPresent() ? codesOf(kind.registerClass().get(), mask) : PLAIN;
    return namesCpp(kind)
        ? new Coding.Cpp(kind.encoderMethod(), kind.decoderMethod(), stated)
        : stated;
  }

  private RegisterCodes codesOf(DefRecord registerClass, long mask) {
    Map<Long, RegisterCodes> byMask = codes.computeIfAbsent(registerClass, key -> new HashMap<>());
    RegisterCodes known = byMask.get(mask);
    if (known == null) {
      known = new RegisterCodes(requireNonNull(Registers.of(job).findClass(registerClass)), mask);
      byMask.put(mask, known);
    }
    return known;
  }

  /** The vocabulary's kinds name C++ too, but that is generated from their values. */
  static boolean namesCpp(OperandKind kind) {
    return kind.values().isEmpty()
        && (kind.encoderMethod().isPresent() || kind.decoderMethod().isPresent());
  }
}
