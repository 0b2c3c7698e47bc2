package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static com.palantir.javapoet.TypeName.VOID;
import static dev.jtablegen.generate.codec.WordCode.hex;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes what the encoder knows of one target: the encodings and their layouts. */
final class EncoderTables {
  static final String SUFFIX = "EncoderTables";

  private final Codec codec;
  private final String encoder;
  private final Hooks hooks;
  private final Hooks.Role ofWord;
  private final FieldMakers fields;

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
            ParameterSpec.builder(codec.isWide() ? long[].class : long.class, "word").build(),
            name ->
                CodeBlock.of(
                    "$L.expectDecoded(inst, $S);\n$L",
                    encoder,
                    name,
                    codec.isWide() ? "" : "return word;\n"));
    fields = new FieldMakers(codec, hooks);
  }

  /** Returns the hooks that the layouts call. */
  static Hooks write(Codec codec, Gates gates) {
    return new EncoderTables(codec).write(gates);
  }

  private Hooks write(Gates gates) {
    Tables tables = new Tables(codec.type(SUFFIX), "What the encoder knows of the encodings.");
    tables.add(
        "OPCODES",
        "By encoding; -1 if it is only decoded.",
        codec.column(it -> it.isWritten() ? codec.opcodeOf(it) : -1));
    tables.add("GATES", "By encoding.", gates.ofEncodings);
    tables.add("BITS", "By encoding: its word without operands.", codec.words(Encoding::opcode));
    Layouts layouts =
        new Layouts(
            "writeOperands",
            LONG,
            List.of(
                ParameterSpec.builder(codec.type(CodecTypes.INST), "inst").build(),
                ParameterSpec.builder(hooks.name, "hooks").build(),
                ParameterSpec.builder(INT, "encoding").build(),
                ParameterSpec.builder(LONG, "word0").build()));
    tables.add(
        "SHAPES",
        "By encoding: its layout above its size.",
        codec.column(it -> it.isWritten() ? layouts.shapeOf(it, layoutOf(it)) : 0));
    fields.addTo(tables);
    layouts.addTo(tables.spec);
    codec.write(tables.spec);
    hooks.write();
    return hooks;
  }

  /**
   * The code that checks a holder's operands, and adds them to the word. It returns the lowest
   * {@code long} of that, and leaves any others in the scratch.
   */
  private String layoutOf(Encoding encoding) {
    StringBuilder code = new StringBuilder();
    addExpectations(encoding.instruction(), code);
    List<WordCode> places = new ArrayList<>();
    BigInteger stated = encoding.pattern().mask();
    for (OperandField field : encoding.fields()) {
      WordCode place = new WordCode(encoding, field);
      String variable = place.placed() == 0 ? "" : "long field" + places.size() + " = ";
      code.append(variable + fields.call(field, place.placed()) + ";\n");
      places.add(place);
      stated = stated.or(field.place(0).mask());
    }
    for (int part = 0; part * Long.BYTES < encoding.size(); part++) {
      String word = part == 0 ? "word0" : "inst.scratch[" + part + "]";
      String decoded = part == 0 ? "inst.lowWord" : "inst.word[" + part + "]";
      List<String> terms = new ArrayList<>();
      for (int i = 0; i < places.size(); i++) {
        terms.addAll(places.get(i).write("field" + i, part));
      }
      if (!terms.isEmpty()) {
        code.append(word + " |= " + String.join(" | ", terms) + ";\n");
      }
      // Bits that neither the opcode nor an operand decides stay as they were decoded.
      long loose = WordCode.part(encoding.allBits().andNot(stated), part);
      if (loose != 0) {
        code.append("if (inst.source == encoding) {\n")
            .append("  " + word + " ^= (" + word + " ^ " + decoded + ") & " + hex(loose))
            .append(";\n}\n");
      }
    }
    if (encoding.postEncoderMethod().isPresent()) {
      String call = "hooks." + hooks.method(encoding.postEncoderMethod().get(), ofWord);
      code.append(
          codec.isWide()
              ? "inst.scratch[0] = word0;\n"
                  + call
                  + "(inst, inst.scratch);\nword0 = inst.scratch[0];\n"
              : "word0 = " + call + "(inst, word0);\n");
    }
    return code + "return word0;\n";
  }

  private void addExpectations(Instruction instruction, StringBuilder code) {
    int count = instruction.flatOperands().size();
    code.append(encoder + ".expect(inst, " + count + ", " + instruction.isVariadic() + ");\n");
    for (Operand operand : instruction.flatOperands()) {
      int own = operand.position();
      int other = instruction.tiedTo(operand).map(Operand::position).orElse(own);
      if (other < own) {
        code.append(encoder + ".expectTie(inst, " + own + ", " + other + ");\n");
      }
    }
  }
}
