package dev.jtablegen.generate;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.TargetTypes;
import java.util.HashMap;
import java.util.Map;

/** The public types that {@code -gen-codec} writes, on which other generated code builds. */
public enum CodecTypes {
  /** The holder of an opcode and its flat operands. */
  INST("Inst"),
  /** The facts of each instruction. */
  INST_INFO("InstInfo"),
  DECODER("Decoder"),
  ENCODER("Encoder"),
  /** What LLVM leaves to C++. Each has a constant {@code RAW}, and may have no methods. */
  DECODER_HOOKS("DecoderHooks"),
  ENCODER_HOOKS("EncoderHooks"),
  /** These two are written only for a target that has rules of shrinking. */
  SHRINKER("Shrinker"),
  SHRINKER_HOOKS("ShrinkerHooks"),
  /** These three are written by {@code -gen-assembler}. */
  ASSEMBLER("Assembler"),
  CODE_WRITER("CodeWriter"),
  LABEL("Label");

  private final String suffix;

  CodecTypes(String suffix) {
    this.suffix = suffix;
  }

  /** What follows the target's name. */
  public String suffix() {
    return suffix;
  }

  /** A new map of the holes that all templates have: the package, the opcodes and these types. */
  public static Map<String, Object> holesIn(Job job) {
    Map<String, Object> holes = new HashMap<>();
    holes.put(
        "package", job.javaPackage().isEmpty() ? "" : "package " + job.javaPackage() + ";\n\n");
    holes.put("Opcodes", TargetTypes.named(job, "Opcodes").simpleName());
    for (CodecTypes each : values()) {
      holes.put(each.suffix, each.in(job).simpleName());
    }
    return holes;
  }

  public ClassName in(Job job) {
    return TargetTypes.named(job, suffix);
  }
}
