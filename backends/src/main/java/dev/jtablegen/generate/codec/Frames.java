package dev.jtablegen.generate.codec;

import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.steps.DecoderTables;
import dev.jtablegen.generate.codec.steps.EncoderTables;
import dev.jtablegen.generate.codec.steps.Gates;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.encoding.Encoding;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Writes the classes that differ between targets only in names and constants. */
final class Frames {
  private final Codec codec;

  Frames(Codec codec) {
    this.codec = codec;
  }

  void writeHolder() {
    Map<String, Object> holes = holes();
    // A step that has no effect still names an operand.
    holes.put("operands", Arrays.stream(codec.operandCounts()).reduce(1, Math::max));
    write(CodecTypes.INST, holes);
  }

  void writeDecoder(Hooks hooks) {
    int least = codec.maxSize;
    for (Encoding encoding : codec.encodings) {
      least = Math.min(least, encoding.size());
    }
    Map<String, Object> holes = holes();
    holes.put("constructors", constructors(CodecTypes.DECODER, hooks));
    holes.put("minSize", least);
    write(CodecTypes.DECODER, holes);
  }

  void writeEncoder(Hooks hooks) {
    Map<String, Object> holes = holes();
    holes.put("constructors", constructors(CodecTypes.ENCODER, hooks));
    write(CodecTypes.ENCODER, holes);
  }

  void writeCodeWriter() {
    write(CodecTypes.LABEL, holes());
    write(CodecTypes.CODE_WRITER, holes());
  }

  private String constructors(CodecTypes owner, Hooks hooks) {
    return hooks.constructorsOf(
        codec.type(owner),
        codec.type(Gates.SUFFIX),
        "Allows every instruction, in the default hardware mode.",
        "Allows the instructions that some features do, in their hardware mode.");
  }

  private Map<String, Object> holes() {
    Map<String, Object> holes = CodecTypes.holesIn(codec.job);
    for (String each : List.of(Gates.SUFFIX, DecoderTables.SUFFIX, EncoderTables.SUFFIX)) {
      holes.put(each, codec.type(each).simpleName());
    }
    boolean isBig = codec.order.equals(ByteOrder.BIG_ENDIAN);
    holes.put("order", isBig ? "big" : "little");
    holes.put("isBig", isBig);
    holes.put("isWide", codec.isWide());
    holes.put("longs", codec.longs);
    holes.put("maxSize", codec.maxSize);
    holes.put("opcodeLimit", codec.machine.opcodes().limit());
    return holes;
  }

  private void write(CodecTypes type, Map<String, Object> holes) {
    TargetTypes.writeTemplate(
        codec.job, codec.type(type).simpleName(), Frames.class, type.suffix(), holes::get);
  }
}
