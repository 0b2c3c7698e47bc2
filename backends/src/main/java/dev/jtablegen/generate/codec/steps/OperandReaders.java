package dev.jtablegen.generate.codec.steps;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.generate.MachineCode.LIMIT;
import static dev.jtablegen.generate.codec.words.WordCode.hex;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.steps.ReadSteps.Slice;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.Pool;
import dev.jtablegen.generate.codec.words.ValueTests;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides how each operand gets from a word into a holder. {@link ReadSteps} move all the bits, and
 * leave raw what only a hook knows. A layout then does what no table can, if anything is left: it
 * calls the hooks, and tests bits that lie far apart. An operand that the word does not hold is a
 * raw 0, as nothing says what it is.
 */
final class OperandReaders {
  /**
   * What there is to an encoding besides its steps.
   *
   * @param raw a bit for each operand that the steps leave raw
   * @param layout code that returns the count of operands, or nothing
   * @param onlyCallsHooks whether that code has no effect with hooks that know nothing
   */
  record Reading(long raw, String layout, boolean onlyCallsHooks) {
    static final Reading NONE = new Reading(0, "", true);
  }

  /** Where the registers of a field start in the pool, and how many codes they span. */
  private record RegisterTable(int start, int length) {}

  /** Each is a test in a layout, whose method has at most 64 KB. */
  private static final int MAX_REPEATS = 512;

  private static final Coding BITS = new Coding.Plain();

  final Hooks hooks;

  private final Codec codec;
  private final String decoder;
  private final Hooks.Role ofOperand;
  private final Hooks.Role ofUnlisted;
  private final Hooks.Role ofInstruction;
  private final ReadSteps steps = new ReadSteps();
  private final ValueTests tests = new ValueTests();
  private final Pool registers = new Pool();
  private final Map<RegisterCodes, RegisterTable> registerTables = new HashMap<>();

  OperandReaders(Codec codec) {
    this.codec = codec;
    decoder = codec.type(CodecTypes.DECODER).simpleName();
    hooks =
        new Hooks(
            codec.job,
            codec.type(CodecTypes.DECODER_HOOKS),
            "What the description leaves to hand-written code in decoding.");
    String addRaw = "inst.addRaw(field);\nreturn true;";
    ofOperand =
        new Hooks.Role(
            "Adds the operand that a field holds, or all its parts, or returns false.",
            BOOLEAN,
            long.class,
            "field",
            addRaw);
    ofUnlisted =
        new Hooks.Role(
            "Adds a register whose field names no member of its class, or returns false. It is"
                + " asked only about a word that is otherwise no instruction.",
            BOOLEAN,
            long.class,
            "field",
            addRaw);
    ofInstruction =
        new Hooks.Role(
            "Adds all the operands that a word holds, or returns false.",
            BOOLEAN,
            codec.isWide() ? long[].class : long.class,
            "word",
            "inst.count = inst.offered;\nreturn true;");
  }

  /** Call it for each encoding in turn. */
  Reading read(Encoding encoding) {
    if (!encoding.isDecoded()) {
      steps.addEncoding(List.of());
      return Reading.NONE;
    }
    return new Layout(encoding).read();
  }

  /** Adds the steps, and what the layouts use. */
  void addTo(GeneratedType tables) {
    steps.addTo(tables);
    tests.addTo(tables);
    tables
        .table("REGISTERS", registers.ints())
        .holds("For each class, the register of each code, or 0.");
    tables
        .staticMethod(INT, "register", "start", "length")
        .takes(LONG, "code")
        .returns("code >= 0 && code < length ? REGISTERS[start + (int) code] : 0");
  }

  private RegisterTable tableOf(RegisterCodes codes) {
    List<Integer> ids = new ArrayList<>();
    for (Map.Entry<Long, Register> entry : codes.byCode().entrySet()) {
      while (ids.size() <= entry.getKey()) {
        ids.add(0);
      }
      ids.set(entry.getKey().intValue(), entry.getValue().id());
    }
    return new RegisterTable(registers.startOf(ids), ids.size());
  }

  /** The steps and the code for one encoding. */
  private final class Layout {
    private final Encoding encoding;
    private final List<Operand> operands;
    private final List<List<Slice>> slices;
    private final StringBuilder code = new StringBuilder();
    private boolean onlyCallsHooks = true;
    private int repeats;

    /** Bits by operand: those that a field holds, are raw, and are changed by the code. */
    private long held;

    private long raw;
    private long late;

    Layout(Encoding encoding) {
      this.encoding = encoding;
      operands = encoding.instruction().flatOperands();
      slices = new ArrayList<>(Collections.nCopies(operands.size(), steps.zero()));
    }

    Reading read() {
      markSoftFailure();
      for (Operand operand : operands) {
        raw |= 1L << operand.position();
        for (OperandField field : encoding.fields()) {
          if (field.operand().position() == operand.position()) {
            read(field);
            field.operand().flat().forEach(part -> held |= 1L << part.position());
          }
        }
        encoding.instruction().tiedTo(operand).ifPresent(other -> tie(operand, other));
      }
      finish();
      steps.addEncoding(slices);
      return new Reading(raw, code.toString(), onlyCallsHooks);
    }

    private void markSoftFailure() {
      for (int part = 0; part < codec.longs; part++) {
        long soft = WordCode.part(encoding.softBits().and(encoding.allBits()), part);
        if (soft != 0) {
          long should = WordCode.part(encoding.opcode(), part) & soft;
          String bits = WordCode.word(part) + " & " + hex(soft);
          line("inst.isSoftFail |= (" + bits + ") != " + hex(should));
        }
      }
    }

    /** Gives the value of one tied operand to the other, or compares them if both have a field. */
    private void tie(Operand operand, Operand partner) {
      int own = operand.position();
      int other = partner.position();
      long both = 1L << own | 1L << other;
      if (other >= own) {
        return;
      }
      if ((held & both) != both) {
        int from = (held >>> own & 1) != 0 ? own : other;
        int to = own + other - from;
        slices.set(to, slices.get(from));
        raw = (raw & ~(1L << to)) | ((raw >>> from & 1) << to);
        if ((late >>> from & 1) != 0) {
          late |= 1L << to;
          code.append("inst.tie(" + to + ", " + from + ");\n");
        }
      } else if (encoding.decoderMethod().isEmpty()
          && ((late & both) != 0 || !slices.get(own).equals(slices.get(other)))) {
        refuseIf(slot(own) + " != " + slot(other) + " && (inst.raw & " + hex(both) + ") == 0");
      }
    }

    private void finish() {
      int count = operands.size();
      Optional<String> function = encoding.decoderMethod();
      if (function.isPresent()) {
        String call = hooks.method(function.get(), ofInstruction);
        String word = codec.isWide() ? "inst.word" : WordCode.word(0);
        String refusal = decoder + (encoding.hasCompleteDecoder() ? ".FORBIDDEN" : ".REFUSED");
        code.append("inst.offered = " + count + ";\ninst.count = 0;\n")
            .append("return hooks." + call + "(inst, " + word + ") ? inst.count : " + refusal)
            .append(";\n");
      } else if (!code.isEmpty()) {
        boolean isVariadic = encoding.instruction().isVariadic();
        code.append("return " + (isVariadic ? "inst.countFrom(" + count + ")" : count) + ";\n");
      }
    }

    private void read(OperandField field) {
      WordCode place = new WordCode(encoding, field);
      List<String> disagreements = place.disagreements();
      repeats += disagreements.size();
      if (repeats > MAX_REPEATS) {
        throw LIMIT.thrownAbout(encoding.def(), MAX_REPEATS, "repeated pieces of operands");
      }
      disagreements.forEach(this::refuseIf);
      int position = field.operand().position();
      Optional<String> function = field.decoderMethod();
      Coding coding = field.codingWithoutCpp();
      if (encoding.decoderMethod().isPresent() || function.isPresent()) {
        slices.set(position, steps.of(place, BITS));
        if (encoding.decoderMethod().isEmpty()) {
          late |= field.operand().flat().stream().mapToLong(it -> 1L << it.position()).sum();
          String call = hooks.method(function.get(), ofOperand) + "(inst, " + slot(position) + ")";
          code.append("inst.count = " + position + ";\n" + refusal("!hooks." + call));
        }
      } else if (coding instanceof RegisterCodes codes) {
        readRegister(position, place, codes);
      } else if (coding instanceof Coding.Immediate immediate) {
        readImmediate(field, place, immediate);
      } else if (field.coding() instanceof Coding.Cpp) {
        // Only the encoder's C++ knows which value gives these bits.
        slices.set(position, steps.of(place, BITS));
      } else {
        readValue(position, place, BITS);
      }
    }

    private void readValue(int position, WordCode place, Coding coding) {
      slices.set(position, steps.of(place, coding));
      raw &= ~(1L << position);
    }

    private void readRegister(int position, WordCode place, RegisterCodes codes) {
      int count = Long.bitCount(codes.mask());
      boolean isFull = count < Integer.SIZE - 1 && codes.byCode().size() == 1 << count;
      // LLVM's decoder of a class is hand-written. SystemZ's takes the code 0 for no register.
      boolean mayHaveMore = !isFull && !codec.machine.encodings().isWholeTruth(encoding.def());
      if (!mayHaveMore && steps.fitsOneSlice(place)) {
        readValue(position, place, codes);
        return;
      }
      readValue(position, place, BITS);
      late |= 1L << position;
      RegisterTable table = registerTables.computeIfAbsent(codes, OperandReaders.this::tableOf);
      String bits = "code" + position;
      line("long " + bits + " = " + slot(position));
      line("%s = register(%s, %s, %s)".formatted(slot(position), table.start, table.length, bits));
      String isRefused = slot(position) + " == 0";
      if (mayHaveMore) {
        line("inst.count = " + position);
        String hook = hooks.method("DecodeUnlistedRegister", ofUnlisted);
        isRefused += " && (isStrict || !hooks." + hook + "(inst, " + bits + "))";
      }
      refuseIf(isRefused);
    }

    private void readImmediate(OperandField field, WordCode place, Coding.Immediate coding) {
      ImmediateValues values = coding.values();
      int position = field.operand().position();
      boolean stepsRefuseGaps = steps.fitsOneSlice(place);
      readValue(position, place, coding);
      if (((place.placed() | field.impliedBits()) & ~values.significantBits()) != 0) {
        long known = place.placed() | field.impliedMask();
        refuseIf("(" + slot(position) + " & " + hex(known) + ") != (" + place.read() + ")");
      }
      if (!stepsRefuseGaps) {
        tests.inAGap(values, slot(position)).ifPresent(this::refuseIf);
      }
    }

    private String slot(int position) {
      return "inst.operands[" + position + "]";
    }

    private String refusal(String condition) {
      return "if (" + condition + ") {\n  return " + decoder + ".REFUSED;\n}\n";
    }

    private void refuseIf(String condition) {
      onlyCallsHooks = false;
      code.append(refusal(condition));
    }

    private void line(String statement) {
      onlyCallsHooks = false;
      code.append(statement).append(";\n");
    }
  }
}
