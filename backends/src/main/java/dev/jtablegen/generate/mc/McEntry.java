package dev.jtablegen.generate.mc;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.machine.Machine;
import java.text.ParseException;
import java.util.List;

/**
 * Writes the class {@link #NAME}, which has only the JDK's types in its signatures. Its constructor
 * takes a processor and a feature string. Its method {@link #METHOD} takes a line of assembly, or
 * with {@link Choices#disassembles} some bytes, and returns an array of the instruction's bytes,
 * its name, its text and whether it is a soft failure; or else throws a {@link ParseException}.
 *
 * <p>It names only the generated classes that the choices need, so javac compiles no others.
 */
public final class McEntry extends BuiltInBackend {
  public static final String NAME = "Mc_Entry";
  public static final String METHOD = "translate";

  /** What a run of {@code mc} is to do. */
  public record Choices(
      boolean disassembles, boolean printsAliases, boolean shrinks, boolean namesFeatures) {}

  private final Choices choices;

  public McEntry(Choices choices) {
    super("mc", "Call the generated code", Language.JAVA);
    this.choices = choices;
  }

  @Override
  public void run(Job job) {
    new Writer(job, choices).build().write(job);
  }

  private static final class Writer {
    private final Job job;
    private final Machine machine;
    private final Choices choices;
    private final GeneratedType type;
    private final GeneratedMethod constructor;
    private final boolean usesFeatures;

    Writer(Job job, Choices choices) {
      this.job = job;
      this.machine = Machine.of(job);
      this.choices = choices;
      this.usesFeatures = choices.namesFeatures && FeatureGates.hasFeatures(job);
      type = GeneratedType.finalClass(ClassName.get(job.javaPackage(), NAME));
      constructor = type.constructor().is(PUBLIC).takes(String.class, "processor", "changes");
      type.bind("ParseException", ClassName.get(ParseException.class));
      for (String each : List.of("Features", "Inst", "Opcodes")) {
        type.bind(each, TargetTypes.named(job, each));
      }
    }

    GeneratedType build() {
      if (usesFeatures) {
        constructor.code("var features = ${Features}.parse(processor, changes);");
      } else if (choices.namesFeatures) {
        constructor.code("throw new ${IllegalArgumentException}(\"the target has no features\");");
        return type;
      }
      addTool("printer", "Printer", choices.printsAliases ? "" : ".withoutAliases()");
      GeneratedMethod method =
          type.query(TypeName.get(Object[].class), METHOD).takes(Object.class, "input");
      method.spec.addException(ParseException.class);
      method
          .code("var inst = new ${Inst}();")
          .code(choices.disassembles ? disassemble() : assemble())
          .returns(
              "new ${Object}[] {bytes, ${Opcodes}.name(inst.opcode()), printer.text(inst), inst.isSoftFail()}");
      return type;
    }

    private String disassemble() {
      addTool("decoder", "Decoder", "");
      return """
          byte[] bytes = (byte[]) input;
          int size = decoder.decode(bytes, 0, inst);
          if (size != bytes.length) {
            throw new ${ParseException}(size == ${Decoder}.INVALID ? "these bytes are no instruction"
                : size == ${Decoder}.TRUNCATED ? "the bytes end before the instruction does"
                : "only the first " + size + " bytes are an instruction, " + printer.text(inst), 0);
          }
          """;
    }

    private String assemble() {
      addTool("parser", "Parser", "");
      addTool("encoder", "Encoder", "");
      boolean shrinks = choices.shrinks && !machine.shrinking().shrinks().isEmpty();
      if (shrinks) {
        addTool("shrinker", "Shrinker", "");
      }
      type.bind("shrink", shrinks ? "shrinker.shrink(inst);" : "");
      return """
          byte[] bytes;
          try {
            parser.parse((${String}) input, inst);
            ${shrink}
            bytes = new byte[encoder.size(inst.opcode())];
            encoder.encode(inst, bytes, 0);
          } catch (${Parser}.SyntaxException e) {
            throw new ${ParseException}(e.reason(), e.column() - 1);
          } catch (${IllegalArgumentException} e) {
            throw new ${ParseException}(e.getMessage(), 0);
          }
          """;
    }

    /** Its suffix becomes a hole. What needs C++ is taken raw. */
    private void addTool(String field, String suffix, String adjustment) {
      ClassName tool = TargetTypes.named(job, suffix);
      type.bind(suffix, tool)
          .bind("Tool", tool)
          .bind("Hooks", TargetTypes.named(job, suffix + "Hooks"));
      String arguments = usesFeatures ? "features, ${Hooks}.RAW" : "${Hooks}.RAW";
      constructor.sets(tool, field, type.fill("new ${Tool}(" + arguments + ")" + adjustment));
    }
  }
}
