package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Hands on to scripts, with a tree of headers that only states its release. */
@DisabledOnOs(OS.WINDOWS)
final class HandOverTest {
  @TempDir Path folder;

  private Path headers;
  private Path input;
  private Path output;

  @BeforeEach
  void writeLlvm22() throws IOException {
    headers = folder.resolve("include");
    write("include/llvm/Config/llvm-config.h", "#define LLVM_VERSION_MAJOR 22\n");
    write("include/llvm/CodeGen/ValueTypes.td", "def newType;");
    input = write("T.td", "def A;");
    output = write("TGen.inc", "old");
  }

  @Test
  void deliversTheFilesBesideTheOutput() throws IOException {
    String tool = tool(22, "printf main > \"$3\"; printf side > \"${3%.inc}Enums.inc\"");
    Jtblgen run = Jtblgen.run(tool, "-I", headers, input, "-gen-register-info", "-o", output);
    assertThat(run.err()).isEmpty();
    assertThat(Files.readString(output)).isEqualTo("main");
    assertThat(Files.readString(folder.resolve("TGenEnums.inc"))).isEqualTo("side");
  }

  @Test
  void aFailedRunDeliversNothing() throws IOException {
    String tool = tool(22, "echo main > \"$3\"; echo side > \"${3%.inc}Enums.inc\"; exit 1");
    Jtblgen run = Jtblgen.run(tool, "-I", headers, input, "-gen-register-info", "-o", output);
    assertThat(run.tags()).containsExactly("llvm-tblgen-failed");
    assertThat(Files.readString(output)).isEqualTo("old");
    assertThat(Files.exists(folder.resolve("TGenEnums.inc"))).isFalse();
  }

  @Test
  void namesBothReleasesWhenTheyDiffer() throws IOException {
    Jtblgen run = Jtblgen.run(tool(21, "echo C++"), "-I", headers, input, "-gen-register-info");
    assertThat(run.tags()).containsExactly("llvm-tblgen-version");
    assertThat(run.err())
        .contains("is from LLVM 21, but the headers in " + headers + " are LLVM 22's");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void evaluatesOnlyIfAnActionIsOurs() throws IOException {
    write("T.td", "def A : Missing;");
    String tool = tool(22, "echo C++");
    assertThat(Jtblgen.run(tool, "-I", headers, input, "-gen-register-info").out())
        .isEqualTo("C++\n");
    assertThat(Jtblgen.run(tool, "-I", headers, input, "-gen-emitter", "-null-backend").err())
        .contains("Missing");
  }

  @Test
  void listsTheIncludesThatTheToolRead() throws IOException {
    Path included = write("two words.td", "");
    String tool = tool(22, ": > \"$3\"; echo \"$3: " + included + "\" > \"$5\"");
    Path rule = folder.resolve("rule");
    Jtblgen.run(tool, input, "-gen-emitter", "-o", output, "-d", rule);
    assertThat(Files.readString(rule)).isEqualTo(output + ": " + folder + "/two\\ words.td\n");
  }

  @Test
  void listsTheIncludesWhenTheOutputIsADevice() throws IOException {
    Path included = write("Part.td", "def B;");
    write("T.td", "include \"" + included + "\"");
    Path rule = folder.resolve("rule");
    Jtblgen.run(tool(22, ":"), input, "-gen-emitter", "-o", "/dev/null", "-d", rule);
    assertThat(Files.readString(rule)).isEqualTo("/dev/null: " + included + "\n");
  }

  @Test
  void namesTheUsersSourceAndNoTemporaryFile() throws IOException {
    Path java =
        write(
            "Ops.java",
            """
            public class Ops implements dev.jtablegen.Description {
              public void describe(dev.jtablegen.Scope td) {
                td.def("A");
              }
            }""");
    String tool =
        tool(
            21,
            """
            for td; do :; done
            line=$(grep -n 'def A' "$td" | cut -d: -f1)
            printf 'A\\t%s\\t%s\\nA, // %s:%s\\n' "$td" $line "${td##*/}" $line > "$3"
            echo "$td:999:1: warning: $td is not in $3"
            """);
    Jtblgen run = Jtblgen.run(tool, java, "-gen-ctags", "-o", output);
    assertThat(Files.readString(output)).isEqualTo("A\t" + java + "\t3\nA, // Ops.java:3\n");
    assertThat(run.err()).startsWith(java + ":1: warning: " + java + " is not in TGen.inc");
  }

  @Test
  void runsNoMoreAtOnceThanAsked() throws IOException {
    Path log = folder.resolve("log");
    String body = "printf '(' >> %1$s; sleep 0.05; : > \"$3\"; printf ')' >> %1$s".formatted(log);
    List<Object> arguments = new ArrayList<>(List.of(tool(22, body), "-j1", input));
    for (String action : List.of("-gen-emitter", "-gen-dag-isel", "-gen-subtarget")) {
      arguments.addAll(List.of(action, "-o", folder.resolve(action)));
    }
    assertThat(Jtblgen.run(arguments.toArray()).err()).isEmpty();
    assertThat(Files.readString(log)).isEqualTo("()()()");
    assertThat(Jtblgen.run("-j", "0", input).tags()).containsExactly("bad-flag-value");
  }

  @Test
  void refusesAProgramThatIsJtblgen() throws IOException {
    Path version = write("version", Jtblgen.run("--version").out());
    assertThat(Jtblgen.run(script("cat " + version), input, "-gen-ctags").tags())
        .containsExactly("llvm-tblgen-is-jtblgen");
  }

  private String tool(int release, String body) throws IOException {
    return script("[ $1 != --version ] || exec echo LLVM version " + release + ".1.0\n" + body);
  }

  private String script(String body) throws IOException {
    Path script = write("tool", "#!/bin/sh\n" + body + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return "--llvm-tblgen=" + script;
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
