package dev.jtablegen.generate.codec.steps;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static com.palantir.javapoet.TypeName.VOID;
import static dev.jtablegen.generate.codec.words.WordCode.hex;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.ValueTests;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes what the encoder knows of one target: the encodings, their steps and layouts. */
public final class EncoderTables {
  public static final String SUFFIX = "EncoderTables";

  /** An operand that must be the same as an earlier one. */
  private record Tie(int own, int other) {}

  private final Codec codec;
  private final String encoder;
  private final Hooks hooks;
  private final Hooks.Role ofWord;
  private final Hooks.Role ofOperand;
  private final WriteSteps steps = new WriteSteps();
  private final ValueTests tests = new ValueTests();

  private EncoderTables(Codec codec) {
    this.codec = codec;
    encoder = codec.type(CodecTypes.ENCODER).simpleName();
    hooks =
        new Hooks(
            codec.job,
            codec.type(CodecTypes.ENCODER_HOOKS),
            "What the description leaves to hand-written code in encoding.");
    ofWord =
        new Hooks.Role(
            "Alters the word once the operands are in it.",
            codec.isWide() ? VOID : LONG,
            codec.isWide() ? long[].class : long.class,
            "word",
            encoder
                + ".expectDecoded(inst, \"${hook}\");"
                + (codec.isWide() ? "" : "\nreturn word;"));
    ofOperand =
        new Hooks.Role(
            "The bits of the field for the operand that starts at an index, which is not raw.",
            LONG,
            int.class,
            "index",
            "throw "
                + encoder
                + ".misfit(inst, index, \"raw, as nothing stands for the hook ${hook}\");");
  }

  /** Returns the hooks that the layouts call. */
  public static Hooks write(Codec codec, Gates gates) {
    return new EncoderTables(codec).write(gates);
  }

  private Hooks write(Gates gates) {
    GeneratedType tables =
        GeneratedType.ofTables(codec.type(SUFFIX)).doc("What the encoder knows of the encodings.");
    tables
        .table("OPCODES", codec.column(it -> it.isWritten() ? codec.opcodeOf(it) : -1))
        .holds("By encoding; -1 if it is only decoded.");
    tables.table("GATES", gates.ofEncodings).holds("By encoding.");
    tables
        .table("BITS", codec.words(Encoding::opcode))
        .holds("By encoding: its word without operands.");
    Layouts layouts = new Layouts(codec, hooks, LONG).taking(INT, "encoding").taking(LONG, "word0");
    tables.table("SIZES", codec.column(Encoding::size)).holds("By encoding.");
    tables.table("COUNTS", codec.operandCounts()).holds("By encoding: its operands.");
    tables
        .table("IS_VARIADIC", codec.column(it -> it.instruction().isVariadic() ? 1 : 0))
        .holds("By encoding: 1 if it may have more.");
    tables
        .table("TIED", codec.column(it -> firstTie(it).own))
        .holds("By encoding: its first tied operand, or 0.");
    tables
        .table("TIED_TO", codec.column(it -> firstTie(it).other))
        .holds("By encoding: what that is tied to.");
    tables
        .table("LAYOUTS", codec.column(it -> layouts.numberOf(it, addSteps(it))))
        .holds("By encoding; -1 if its steps do all.");
    steps.addTo(tables);
    tests.addTo(tables);
    layouts.addTo(tables);
    tables.write(codec.job);
    hooks.write();
    return hooks;
  }

  /**
   * Returns the code for what the steps cannot do, if there is any. That returns the lowest {@code
   * long} of the word, and leaves any others in the scratch.
   */
  private String addSteps(Encoding encoding) {
    if (!encoding.isWritten()) {
      steps.addEncoding(List.of(), List.of());
      return "";
    }
    List<List<Long>> ofValues = new ArrayList<>();
    List<List<Long>> ofRaw = new ArrayList<>();
    StringBuilder code = new StringBuilder();
    ties(encoding).stream()
        .skip(1)
        .forEach(
            it ->
                code.append("%s.expectTie(inst, %s, %s);\n".formatted(encoder, it.own, it.other)));
    for (OperandField field : encoding.fields()) {
      WordCode place = new WordCode(encoding, field);
      ofRaw.addAll(steps.ofRaw(field, place));
      Optional<String> bits =
          field.encoderMethod().isPresent()
              ? Optional.of(callHook(field, place))
              : steps.codeLookup(field, place).map(it -> encoder + ".codeOf(inst, " + it + ")");
      if (bits.isPresent()) {
        code.append(placeField(field, bits.get()));
      } else {
        ofValues.addAll(steps.ofValue(field, place));
        code.append(refuseGaps(field, place));
      }
    }
    steps.addEncoding(ofValues, ofRaw);
    code.append(keepLooseBits(encoding)).append(callLastHook(encoding));
    return code.isEmpty() ? "" : code + "return word0;\n";
  }

  private static Tie firstTie(Encoding encoding) {
    return ties(encoding).stream().findFirst().orElse(new Tie(0, 0));
  }

  private static List<Tie> ties(Encoding encoding) {
    Instruction instruction = encoding.instruction();
    List<Tie> ties = new ArrayList<>();
    for (Operand operand : instruction.flatOperands()) {
      int own = operand.position();
      int other = instruction.tiedTo(operand).map(Operand::position).orElse(own);
      if (other < own) {
        ties.add(new Tie(own, other));
      }
    }
    return ties;
  }

  private String callHook(OperandField field, WordCode place) {
    int index = field.operand().position();
    String hook = hooks.method(field.encoderMethod().orElseThrow(), ofOperand);
    return ("hooks." + hook + "(inst, " + index + ") & " + hex(place.placed()))
        + (field.impliedBits() == 0 ? "" : " | " + hex(field.impliedBits()));
  }

  /** Puts the value of an expression in a field, by the steps for a raw operand. */
  private String placeField(OperandField field, String bits) {
    return "if (!inst.isRaw(%s)) {\n  word0 |= %s.placeField(inst, encoding, %1$s, %s);\n}\n"
        .formatted(field.operand().position(), encoder, bits);
  }

  private String refuseGaps(OperandField field, WordCode place) {
    if (!(field.codingWithoutCpp() instanceof Coding.Immediate it)
        || steps.fitsOneSlice(place, it.values())) {
      return "";
    }
    int index = field.operand().position();
    CodeBlock wanted = JavaText.literal(WriteSteps.wanted(field, place));
    return tests
        .inAGap(it.values(), "inst.operands[" + index + "]")
        .map(
            isInAGap ->
                "if (!inst.isRaw(%s) && (%s)) {\n  throw %s.misfit(inst, %1$s, %s);\n}\n"
                    .formatted(index, isInAGap, encoder, wanted))
        .orElse("");
  }

  /** Bits that neither the opcode nor an operand decides stay as they were decoded. */
  private static String keepLooseBits(Encoding encoding) {
    BigInteger loose = encoding.allBits().andNot(encoding.pattern().mask());
    for (OperandField field : encoding.fields()) {
      loose = loose.andNot(field.place(0).mask());
    }
    StringBuilder code = new StringBuilder();
    for (int part = 0; part * Long.BYTES < encoding.size(); part++) {
      String word = part == 0 ? "word0" : "inst.scratch[" + part + "]";
      if (WordCode.part(loose, part) != 0) {
        code.append(
            "if (inst.source == encoding) {\n  %s ^= (%1$s ^ %s) & %s;\n}\n"
                .formatted(word, WordCode.word(part), hex(WordCode.part(loose, part))));
      }
    }
    return code.toString();
  }

  private String callLastHook(Encoding encoding) {
    if (encoding.postEncoderMethod().isEmpty()) {
      return "";
    }
    String call = "hooks." + hooks.method(encoding.postEncoderMethod().get(), ofWord);
    return codec.isWide()
        ? "inst.scratch[0] = word0;\n" + call + "(inst, inst.scratch);\nword0 = inst.scratch[0];\n"
        : "word0 = " + call + "(inst, word0);\n";
  }
}
