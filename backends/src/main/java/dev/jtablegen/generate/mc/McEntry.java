package dev.jtablegen.generate.mc;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.target.TargetDef;
import java.text.ParseException;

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
    JavaTypes.write(job, new Writer(job, choices).build(), TargetDef.placeIn(job.records()));
  }

  private static final class Writer {
    private final Job job;
    private final Machine machine;
    private final Choices choices;
    private final TypeSpec.Builder type = TypeSpec.classBuilder(NAME).addModifiers(PUBLIC, FINAL);
    private final MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(PUBLIC)
            .addParameter(String.class, "processor")
            .addParameter(String.class, "changes");
    private final boolean usesFeatures;

    Writer(Job job, Choices choices) {
      this.job = job;
      this.machine = Machine.of(job);
      this.choices = choices;
      this.usesFeatures = choices.namesFeatures && !machine.subtargets().features().all().isEmpty();
    }

    TypeSpec build() {
      if (usesFeatures) {
        constructor.addStatement(
            "var features = $T.parse(processor, changes)", generated("Features"));
      } else if (choices.namesFeatures) {
        constructor.addStatement(
            "throw new $T($S)", IllegalArgumentException.class, "the target has no features");
        return type.addMethod(constructor.build()).build();
      }
      addTool("printer", "Printer", choices.printsAliases ? "" : ".withoutAliases()");
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(METHOD)
              .addModifiers(PUBLIC)
              .returns(Object[].class)
              .addParameter(Object.class, "input")
              .addException(ParseException.class)
              .addStatement("var inst = new $T()", generated("Inst"))
              .addCode(choices.disassembles ? disassemble() : assemble())
              .addStatement(
                  "return new $T[] {bytes, $T.name(inst.opcode()), printer.text(inst), inst.isSoftFail()}",
                  Object.class,
                  generated("Opcodes"));
      return type.addMethod(constructor.build()).addMethod(method.build()).build();
    }

    private CodeBlock disassemble() {
      addTool("decoder", "Decoder", "");
      return CodeBlock.of(
          """
          byte[] bytes = (byte[]) input;
          int size = decoder.decode(bytes, 0, inst);
          if (size != bytes.length) {
            throw new $1T(size == $2T.INVALID ? "these bytes are no instruction"
                : size == $2T.TRUNCATED ? "the bytes end before the instruction does"
                : "only the first " + size + " bytes are an instruction, " + printer.text(inst), 0);
          }
          """,
          ParseException.class,
          generated("Decoder"));
    }

    private CodeBlock assemble() {
      addTool("parser", "Parser", "");
      addTool("encoder", "Encoder", "");
      boolean shrinks = choices.shrinks && !machine.shrinking().shrinks().isEmpty();
      if (shrinks) {
        addTool("shrinker", "Shrinker", "");
      }
      return CodeBlock.of(
          """
          byte[] bytes;
          try {
            parser.parse(($1T) input, inst);
            $2L
            bytes = new byte[encoder.size(inst.opcode())];
            encoder.encode(inst, bytes, 0);
          } catch ($3T.SyntaxException e) {
            throw new $4T(e.reason(), e.column() - 1);
          } catch ($5T e) {
            throw new $4T(e.getMessage(), 0);
          }
          """,
          String.class,
          shrinks ? "shrinker.shrink(inst);" : "",
          generated("Parser"),
          ParseException.class,
          IllegalArgumentException.class);
    }

    /** What needs C++ is taken raw. */
    private void addTool(String field, String suffix, String adjustment) {
      type.addField(generated(suffix), field, PRIVATE, FINAL);
      constructor.addStatement(
          "$L = new $T($L$T.RAW)$L",
          field,
          generated(suffix),
          usesFeatures ? "features, " : "",
          generated(suffix + "Hooks"),
          adjustment);
    }

    private ClassName generated(String suffix) {
      return TargetTypes.named(job, suffix);
    }
  }
}
