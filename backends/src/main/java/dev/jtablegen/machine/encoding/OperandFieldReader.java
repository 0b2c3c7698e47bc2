package dev.jtablegen.machine.encoding;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Matches an instruction's operands with the fields of an encoding, by name as LLVM does. */
final class OperandFieldReader {
  private static final Coding PLAIN = new Coding.Plain();

  private final Job job;
  private final Map<RegisterClass, Map<Long, RegisterCodes>> codes = new HashMap<>();

  OperandFieldReader(Job job) {
    this.job = job;
  }

  /**
   * Groups the modes in which the operands have the same classes, and drops any in which one has
   * none.
   */
  Collection<BitSet> splitByClasses(Instruction instruction, BitSet modes) {
    List<DefRecord> varying = new ArrayList<>();
    for (Operand operand : instruction.flatOperands()) {
      if (operand.kind().variesByMode()) {
        varying.add(operand.kind().registerClass().orElseThrow());
      }
    }
    if (varying.isEmpty()) {
      return List.of(modes);
    }
    Map<List<RegisterClass>, BitSet> alike = new LinkedHashMap<>();
    for (int mode : modes.stream().toArray()) {
      List<RegisterClass> classes =
          varying.stream()
              .map(stated -> Registers.of(job).classIn(mode, stated))
              .filter(Objects::nonNull)
              .toList();
      if (classes.size() == varying.size()) {
        alike.computeIfAbsent(classes, key -> new BitSet()).set(mode);
      }
    }
    return alike.values();
  }

  List<OperandField> read(Instruction instruction, DefRecord def, WordBits bits, int mode) {
    List<OperandField> fields = new ArrayList<>();
    for (Operand whole : instruction.operands()) {
      // With no C++ to pack the parts of a compound operand, LLVM encodes the first alone.
      Operand held = namesCpp(whole.kind()) ? whole : whole.flat().get(0);
      Optional<OperandField> field = field(held, whole.name(), def, bits, mode);
      if (field.isPresent()) {
        fields.add(field.get());
      } else {
        for (Operand part : whole.flat()) {
          field(part, part.name(), def, bits, mode)
              .or(() -> implied(instruction, part, bits, mode))
              .ifPresent(fields::add);
        }
      }
    }
    return List.copyOf(fields);
  }

  /** The field of a name, if it reaches the word or is a constant. */
  private Optional<OperandField> field(
      Operand operand, String name, DefRecord def, WordBits bits, int mode) {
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
    Coding coding = codingOf(operand.kind(), mask, mode);
    return Optional.of(
        new OperandField(
            operand, name, width, List.copyOf(runs), impliedMask, impliedBits, coding));
  }

  /** A register that is alone in its class needs no bits. */
  private Optional<OperandField> implied(
      Instruction instruction, Operand operand, WordBits bits, int mode) {
    Optional<Operand> partner = instruction.tiedTo(operand);
    if (partner.isPresent() && bits.runs().containsKey(partner.get().name())) {
      return Optional.empty();
    }
    return operand
        .kind()
        .registerClass()
        .map(registers -> codesOf(registers, 0, mode))
        .filter(only -> only.clash().isEmpty() && !only.byCode().isEmpty())
        .map(only -> new OperandField(operand, operand.name(), 0, List.of(), 0, 0, only));
  }

  private Coding codingOf(OperandKind kind, long mask, int mode) {
    if (kind.values().isPresent()) {
      return new Coding.Immediate(kind.values().get());
    }
    Coding stated =
        kind.registerClass().isPresent() ? codesOf(kind.registerClass().get(), mask, mode) : PLAIN;
    return namesCpp(kind)
        ? new Coding.Cpp(kind.encoderMethod(), kind.decoderMethod(), stated)
        : stated;
  }

  private RegisterCodes codesOf(DefRecord stated, long mask, int mode) {
    RegisterClass registerClass = requireNonNull(Registers.of(job).classIn(mode, stated));
    Map<Long, RegisterCodes> byMask = codes.computeIfAbsent(registerClass, key -> new HashMap<>());
    RegisterCodes known = byMask.get(mask);
    if (known == null) {
      known = new RegisterCodes(registerClass, mask);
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
