package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
final class LlvmActionTest {
  @TempDir Path folder;

  private Path description;

  @BeforeEach
  void writeDescription() throws IOException {
    Files.writeString(
        folder.resolve("Part.java"),
        """
        import dev.jtablegen.*;
        class Part implements Description {
          public void describe(Scope td) {
            td.def("Broken").field(Td.integer("n"), 1);
          }
        }
        """);
    description =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
        import dev.jtablegen.*;
        @TableGen class Toy implements Description {
          public void describe(Scope td) {
            td.include(new Part());
          }
        }
        """);
  }

  @Test
  void runsTheToolOnTheExportWithTheActionsFlags() throws IOException {
    String tool = tool("{ echo \"$@\"; cat \"$input\"; } > \"$3\"");
    Path output = folder.resolve("Toy.inc");
    Path rule = folder.resolve("Toy.d");
    Jtblgen run =
        Jtblgen.run(
            tool,
            "-I",
            "lib",
            "-asmwriternum",
            "1",
            description,
            "-gen-asm-writer",
            "-newer",
            "-o",
            output,
            "-d",
            rule);
    assertThat(run.err()).isEmpty();
    assertThat(Files.readString(output))
        .containsMatch(
            "(?s)^-gen-asm-writer .* -asmwriternum=1 -newer .*-I lib \\S*/Toy.java\n.*def Broken");
    assertThat(Files.readString(rule)).contains("Part.java");
  }

  @Test
  void showsItsErrorsAtTheJavaLineAndKeepsTheOldOutput() throws IOException {
    String tool =
        tool(
            """
        line=$(grep -n Broken "$input" | cut -d: -f1)
        printf '%s:%s:5: error: no good\\ndef Broken {\\n    ^\\n' "$input" "$line" >&2; exit 1""");
    Path output = Files.writeString(folder.resolve("Toy.inc"), "old");
    Jtblgen run = Jtblgen.run(tool, description, "-gen-instr-info", "-o", output);
    assertThat(run.err())
        .containsMatch("^\\S*Part.java:4:\\d+: error: no good \\[llvm-tblgen]\n +td.def");
    assertThat(Files.readString(output)).isEqualTo("old");
  }

  @Test
  void explainsAToolThatCrashesOrIsMissing() throws IOException {
    Jtblgen crash =
        Jtblgen.withInput(
            "def A;",
            tool(
                "exec >&2; echo 'LLVM ERROR: oops'; echo 'PLEASE submit a bug'; echo '#0 0x1'; exit 134"),
            "-gen-emitter");
    assertThat(crash.err()).endsWith("failed: LLVM ERROR: oops [llvm-tblgen-failed]\n");
    assertThat(
            Jtblgen.withInput("def A;", "--llvm-tblgen", folder.resolve("absent"), "-gen-emitter")
                .tags())
        .containsExactly("llvm-tblgen-failed");
    assertThat(Jtblgen.withInput("def A;", "-gen-emiter").err())
        .contains("did you mean '-gen-emitter'");
  }

  @Test
  @Tag("external")
  void llvmReadsTheExportOfEveryConstruct() throws IOException, InterruptedException {
    Path original = ConvertTest.RESOURCES.resolve("everything.td");
    Jtblgen converted = Jtblgen.run("convert", "-package=toy", "-o", folder, original);
    Path exported = folder.resolve("exported.td");
    Jtblgen.run(converted.out().strip(), "-gen-td", "-o", exported);
    String llvm = System.getenv("LLVM_PREFIX") + "/bin/llvm-tblgen";
    Path records = folder.resolve("records");
    assertThat(
            new ProcessBuilder(llvm, exported.toString(), "-o", records.toString())
                .start()
                .waitFor())
        .isEqualTo(0);
    assertThat(Files.readString(records)).isEqualTo(Jtblgen.run(original).out());
    assertThat(
            Jtblgen.run(
                    "--llvm-tblgen", llvm, converted.out().strip(), "-print-enums", "-class=Tag")
                .out())
        .startsWith("P1, ");
  }

  /** The flag for a script that stands in for llvm-tblgen. */
  private String tool(String body) throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("tool"),
            "#!/bin/sh\n[ $1 != --version ] || exec echo LLVM version 21.1.8\nfor input; do :; done\n"
                + body
                + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return "--llvm-tblgen=" + script;
  }
}
