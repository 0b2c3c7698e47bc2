package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is generated, and in which round. */
class GenerationTest {
  private static final String TABLE =
      "td.table(\"Loads\", op).columns(CODE4, TEXT).key(\"find\", CODE4);";

  @Test
  void releaseBelow17IsOneError() {
    var errors = Build.of(Build.ops("")).with("--release").with("11").compile().errors();
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).toString()).contains("[old-java-release]");
  }

  @Test
  void programCallsTheGeneratedTable() throws Exception {
    assertThat(Build.of(ops(TABLE), main("LoadsTable.find(2).text()")).run()).isEqualTo("y");
  }

  @Test
  void annotationCanAskForNothing() {
    Build build = Build.of(ops("@TableGen(generate = {})", TABLE));
    assertThat(build.compile().generatedSourceFiles()).isEmpty();
  }

  @Test
  void cppIsWrittenBesideTheJava() {
    Build build =
        Build.of(
            ops(
                "@TableGen(cpp = @Cpp(action = \"-gen-searchable-tables\", file = \"Ops.inc\"))",
                TABLE));
    assertThat(build.generated("p/Ops.inc")).contains("#ifdef GET_Loads_IMPL");
    assertThat(build.generated("p/LoadsTable.java")).contains("class LoadsTable");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void cppForOtherHeadersComesFromLlvmTblgen(@TempDir Path folder) throws IOException {
    Path headers = Files.createDirectories(folder.resolve("llvm/CodeGen"));
    Files.writeString(headers.resolve("ValueTypes.td"), "def newType;");
    Path tool =
        Files.writeString(
            folder.resolve("tool"),
            """
            #!/bin/sh
            [ $1 != --version ] || exit
            for input; do :; done
            cat "$input" > "$3"; printf side > "${3%.inc}Enums.inc"
            """);
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    String cpp = "@Cpp(action = \"gen-searchable-tables\", file = \"Ops.inc\")";
    Build build =
        Build.of(ops("@TableGen(cpp = " + cpp + ")", TABLE))
            .with("-Ajtablegen.includePath=" + folder)
            .with("-Ajtablegen.llvmTblgen=" + tool);
    assertThat(build.generated("p/Ops.inc")).contains("def Loads : GenericTable");
    assertThat(build.generated("p/OpsEnums.inc")).isEqualTo("side");
    assertThat(build.generated("p/LoadsTable.java")).contains("class LoadsTable");
  }

  @Test
  void aTextBlockContinuesItsLineBeforeACrlf() {
    String continued = "td.def(\"long\", op.of(\"\"\"\n  one \\\n  line\"\"\", 7));\n";
    Build build = Build.of(ops(continued + TABLE).replace("\n", "\r\n"));
    assertThat(build.generated("p/LoadsTable.java")).contains("\"one line\"");
  }

  @Test
  void misspeltActionAndOption() {
    Build action = Build.of(ops("@TableGen(generate = \"gen-searchable-table\") // here\n", TABLE));
    assertThat(action.failsWith("unknown-action").message())
        .contains("did you mean 'gen-searchable-tables'");
    Build.of(ops("@TableGen(generate = \"dump-json\") // here\n", TABLE))
        .failsWith("wrong-language");
    Build.of(ops("@TableGen(options = \"nothing=1\") // here\n", TABLE))
        .failsWith("unknown-generator-option");
  }

  @Test
  void badProcessorOption() {
    assertThat(Build.of(ops("")).with("-Ajtablegen.timeout=soon").compile())
        .hadErrorContaining("[bad-processor-option]");
  }

  @Test
  void failureIsNotBuriedUnderWhatItWouldHaveGenerated() {
    Build.of(
            ops("td.def(op.of(\"z\", 99)); // here\n" + TABLE),
            "class Near extends Base<String> implements Host<Base<Long>, Long> { LoadsTable.Row row; }",
            """
            package q;
            import static p.LoadsTable.find;
            import p.LoadsTable.Row;
            import p.Combiner;
            class Far extends Combiner<Row> { Row row = find(1); Inherited<Long> data; }
            """,
            "package q; class Farther extends Far { class Inner { AlsoInherited.Part part; } }",
            "package r; import p.*; class Open { StoresTable.Row f() { return StoresTable.f(); } }")
        .failsWith("bits-overflow");
  }

  @Test
  void typoInADescriptionIsOneError() {
    Build.of(ops("op.instanses(); // here\n" + TABLE), "class User { LoadsTable.Row row; }")
        .failsWith("unresolved-java-name");
  }

  @Test
  void misspeltAnnotationIsOneError() {
    assertThat(Build.of(ops("@TableGen @Depracated", TABLE)).compile()).hadErrorCount(1);
  }

  @Test
  void missingImportIsLeftToJavac() {
    Build build = Build.of("import no.such.Thing; " + ops(TABLE), "class User { LoadsTable t; }");
    assertThat(build.compile()).hadErrorCount(1);
    assertThat(build.compile()).hadErrorContaining("no.such");
  }

  @Test
  void descriptionThatUsesItsOwnOutputIsToldOnce() {
    Build.of(ops(TABLE + "\nLoadsTable.Row row = LoadsTable.find(1); // here\nLoadsTable.rows();"))
        .failsWith("uses-generated");
  }

  @Test
  void targetThatUsesItsOwnDecoderIsToldSo() {
    String target = "dev.jtablegen.target.Target.of(td, \"Toy\");\n";
    Build.of(ops(target + "ToyDecoder decoder; // here")).failsWith("uses-generated");
    Build.of(ops(target + "JsonDecoder json; // here")).failsWith("unresolved-java-name");
  }

  @Test
  void descriptionMayUseTheOutputOfAnother() throws Exception {
    String second =
        """
        @TableGen class Lengths implements Description {
          public void describe(Scope td) {
            var length = td.recordClass("Length", integer("n"));
            td.def("rows", length.of(LoadsTable.rows().size()));
            td.table("Counts", length).columns(integer("n"));
          }
        }
        """;
    assertThat(Build.of(second, ops(TABLE), main("CountsTable.rows().get(0).n()")).run())
        .isEqualTo("2");
  }

  @Test
  void descriptionMayUseTheOutputOfAnotherProcessor() throws Exception {
    String statements = "td.def(\"c\", op.of(Late.TEXT, 3));" + TABLE;
    Build build =
        Build.of(
            "@Mark " + ops(statements), "@interface Mark {}", main("LoadsTable.find(3).text()"));
    assertThat(build.and(new LateProcessor()).run()).isEqualTo("late");
  }

  @Test
  void twoDescriptionsCannotGenerateOneClass() {
    String other =
        ops("td.def(op.of(\"z\", 3));" + TABLE + " // here\n")
            .replace("class Ops implements", "class Rival implements");
    assertThat(Build.of(ops(TABLE), other).failsWith("cannot-generate").message())
        .contains("p.Ops");
  }

  /** Generates {@code Late} in the second round. */
  @SupportedAnnotationTypes("p.Mark")
  private static final class LateProcessor extends AbstractProcessor {
    private int round;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
      if (++round <= 2) {
        String name = round == 1 ? "Early" : "Late";
        try (Writer out = processingEnv.getFiler().createSourceFile("p." + name).openWriter()) {
          out.write("package p; class " + name + " { static final String TEXT = \"late\"; }");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return true;
    }
  }
}
