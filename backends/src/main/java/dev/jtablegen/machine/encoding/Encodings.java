package dev.jtablegen.machine.encoding;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The encodings that a target states as bits. Reading them reports nothing; the checks do. */
public final class Encodings {
  static final String ADDITIONAL = "AdditionalEncoding";

  private final List<Encoding> all = new ArrayList<>();
  private final List<Encoding> sizeless = new ArrayList<>();
  private final Map<Instruction, List<Encoding>> byInstruction = new HashMap<>();
  private final boolean isReversed;
  private boolean namesCpp;

  private Encodings(Job job) {
    isReversed = TargetDef.find(job.records()).filter(TargetDef::numbersBitsFromTop).isPresent();
    Instructions instructions = Instructions.of(job);
    HwModes modes = HwModes.of(job);
    OperandFieldReader fields = new OperandFieldReader(job);
    BitSet everyMode = new BitSet();
    everyMode.set(0, modes.count());
    for (Instruction instruction : instructions.ofTarget()) {
      DefRecord def = instruction.def();
      if (def.findDef("EncodingInfos").isEmpty()) {
        add(instruction, def, everyMode, fields);
      } else {
        modesByEncoding(modes.select(def, "EncodingInfos"))
            .forEach((encoding, itsModes) -> add(instruction, encoding, itsModes, fields));
      }
    }
    for (DefRecord def : job.records().instancesAsDefined(ADDITIONAL)) {
      add(instructions.get(def.getDef("AliasOf")), def, everyMode, fields);
    }
  }

  public static Encodings of(Job job) {
    return job.shared(Encodings.class, Encodings::new);
  }

  /** Whether some instruction states bits and a size. This checks nothing. */
  public static boolean areIn(RecordSet records) {
    for (DefRecord def : records.unsortedInstancesOf("Instruction")) {
      if (def.findDef("EncodingInfos").isPresent()
          || (!Opcodes.isPseudo(def)
              && def.has(WordBits.FIELD)
              && def.get(WordBits.FIELD) instanceof Value.Bits inst
              && def.getInt("Size") > 0
              && !new WordBits(def, inst, /* isReversed= */ false).isBlank())) {
        return true;
      }
    }
    return false;
  }

  /** In order of definition; none if the target's encodings are not {@code Inst} bits. */
  public List<Encoding> all() {
    return List.copyOf(all);
  }

  /**
   * None for a pseudo, and several if their bits or register classes differ by mode, or some are
   * only decoded.
   */
  public List<Encoding> of(Instruction instruction) {
    return List.copyOf(byInstruction.getOrDefault(instruction, List.of()));
  }

  /** Those that are left out because they do not say how long they are. */
  public List<Encoding> sizeless() {
    return List.copyOf(sizeless);
  }

  /**
   * Whether a def is all that there is to know of an encoding. A target that names C++ for some may
   * alter any there, so what looks wrong in its records is not proved wrong.
   */
  public boolean isWholeTruth(DefRecord def) {
    return !namesCpp || Strictness.isFromVocabulary(def);
  }

  static Optional<String> method(DefRecord def, String field) {
    return def.findString(field).filter(name -> !name.isEmpty());
  }

  private static Map<DefRecord, BitSet> modesByEncoding(@Nullable DefRecord[] chosen) {
    Map<DefRecord, BitSet> modes = new LinkedHashMap<>();
    for (int mode = 0; mode < chosen.length; mode++) {
      DefRecord encoding = chosen[mode];
      if (encoding != null) {
        modes.computeIfAbsent(encoding, key -> new BitSet()).set(mode);
      }
    }
    return modes;
  }

  private void add(
      Instruction instruction, DefRecord def, BitSet modes, OperandFieldReader fields) {
    if (instruction.is(Trait.PSEUDO)
        || !def.has(WordBits.FIELD)
        || !(def.get(WordBits.FIELD) instanceof Value.Bits inst)) {
      return;
    }
    WordBits bits = new WordBits(def, inst, isReversed);
    if (bits.isBlank()) {
      return;
    }
    for (BitSet alike : fields.splitByClasses(instruction, modes)) {
      add(
          new Encoding(
              instruction,
              def,
              alike,
              bits,
              fields.read(instruction, def, bits, alike.nextSetBit(0))));
    }
  }

  private void add(Encoding encoding) {
    if (encoding.size() <= 0) {
      sizeless.add(encoding);
      return;
    }
    all.add(encoding);
    byInstruction.computeIfAbsent(encoding.instruction(), key -> new ArrayList<>(1)).add(encoding);
    namesCpp = namesCpp || (!Strictness.isFromVocabulary(encoding.def()) && namesCpp(encoding));
  }

  private static boolean namesCpp(Encoding encoding) {
    for (Operand operand : encoding.instruction().operands()) {
      if (OperandFieldReader.namesCpp(operand.kind())) {
        return true;
      }
    }
    return encoding.decoderMethod().isPresent() || encoding.postEncoderMethod().isPresent();
  }
}
