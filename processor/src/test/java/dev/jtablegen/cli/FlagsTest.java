package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlagsTest {
  @TempDir Path folder;

  @BeforeEach
  void registerBackend() throws IOException {
    ScriptedBackend.register(folder);
  }

  /** Runs on standard input, with {@code @} standing for the temporary folder. */
  private Jtblgen run(String td, String flags) {
    List<String> words = new ArrayList<>(List.of("--class-path", folder.toString()));
    for (String word : flags.split(" ")) {
      words.add(word.replace("@", folder.toString()));
    }
    return Jtblgen.withInput(td, words.toArray());
  }

  @Test
  void printsTheRecordsOfStandardInputByDefault() {
    assertThat(Jtblgen.withInput("def A;"))
        .isEqualTo(
            new Jtblgen(
                0,
                "------------- Classes -----------------\n------------- Defs -----------------\ndef A {\n}\n",
                ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-I @ -D ON", "-I@ -DON -", "--I=@ --D=ON --print-records --color -- -"})
  void takesEachSpellingOfLlvmsFlags(String flags) throws IOException {
    Files.writeString(folder.resolve("on.td"), "#ifdef ON\ndef Found;\n#endif\n");
    assertThat(run("include \"on.td\"", flags).out()).contains("def Found {");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -scripted -say=a -scripted -say b                | ab
      -say=a -scripted -scripted -say=b -scripted      | aba
      -scripted -say=a --say=b                         | a,b
      -scripted -scripted --long-string-literals=0     | falsefalse
      -long-string-literals -scripted -o -             | true
      """)
  void givesOptionsToTheirActions(String flags, String output) {
    assertThat(run("", flags)).isEqualTo(new Jtblgen(0, output, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -print-record                              | unknown-flag         | did you mean '-print-records'?
      -o                                         | missing-flag-value   | -o needs a value
      -scripted -say                             | missing-flag-value   | -say needs a value
      -o @/a -null-backend -o @/b                | repeated-flag        | -o is given twice
      -write-if-changed=maybe                    | bad-flag-value       | 0 or 1
      -null-backend=1                            | bad-flag-value       | no value
      -scripted -lang=rust                       | bad-flag-value       | cpp or java
      -scripted -lang=java -package=a.int -o @   | bad-flag-value       | a.int
      -scripted -lang=java -package=../x -o @    | bad-flag-value       | ../x
      -cp @/absent.jar                           | bad-flag-value       | absent.jar
      -scripted -lang=java -o @                  | missing-flag         | -package
      -d @/deps                                  | missing-flag         | -d needs -o
      -lang=java -package=p -o @                 | unsupported-language | -print-records cannot write java
      a.td b.td                                  | several-inputs       | b.td
      """)
  void refusesABadCommand(String flags, String tag, String words) {
    Jtblgen run = run("", flags);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.tags()).containsExactly(tag);
    assertThat(run.err()).contains(words);
  }

  @Test
  void warnsOfAnOptionAfterTheWrongAction() {
    Jtblgen run = run("", "-scripted -null-backend -say=a");
    assertThat(run.status()).isEqualTo(0);
    assertThat(run.tags()).containsExactly("unused-flag");
  }

  @Test
  void hidesWarningsByTagButNeverErrors() {
    String unused = "class C<int x>;";
    assertThat(run(unused, "-null-backend").tags()).containsExactly("unused-template-arg");
    assertThat(run(unused, "-no-warn-on-unused-template-args").err()).isEmpty();
    assertThat(run(unused, "-no-warn=other,unused-template-arg").err()).isEmpty();
    assertThat(run("def A;", "-no-warn=missing-field -scripted -then=read").tags())
        .containsExactly("missing-field");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      max-recursion-depth | class C<int n> { int v = !if(n, C<!sub(n, 1)>.v, 0); } def A : C<20>;
      max-list-length     | defvar a = !range(20);
      max-string-length   | defvar a = !interleave(!range(8), "--");
      max-bit-width       | def A { bits<20> b; }
      max-records         | foreach i = 1...20 in def;
      max-nesting         | defvar a = [[[[[[[[[[[[1]]]]]]]]]]]];
      max-value-size      | defvar a = !listsplat([1, 2, 3], 4);
      max-steps           | defvar a = !foreach(i, !range(9), !add(i, 1));
      """)
  void changesEachLimit(String limit, String td) {
    assertThat(run(td, "-" + limit + " 100").status()).isEqualTo(0);
    assertThat(run(td, "-" + limit + "=10").err()).contains("-" + limit);
    assertThat(run(td, "-" + limit + "=0").tags()).containsExactly("bad-limit");
  }

  @Test
  void placesAnInstanceWhereLlvmDoes() {
    String td =
        """
        class Box<int n> { int N = n; }
        class Unused { int size = 1; list<Box> all = !foreach(i, !range(size), Box<i>); }
        class Used { int size = 1; list<Box> all = !foreach(i, !range(size), Box<i>); }
        def A : Used;
        """;
    assertThat(run(td, "-dump-json").out()).contains("[\"<stdin>:2\"],\"!name\":\"anonymous_0\"");
    assertThat(run(td, "-print-detailed-records").out()).contains("anonymous_0  |<stdin>:2|");
  }

  @Test
  void dumpsToStandardError() {
    Jtblgen run = run("dump \"counted \" # 3;", "-null-backend");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("note: counted 3");
  }

  @Test
  void cutsAFloodOfErrorsShort() {
    Jtblgen run = run("foreach i = 1...250 in assert 0, \"no \" # i;", "-null-backend");
    assertThat(run.tags()).hasSize(200);
    assertThat(run.err()).contains("50 more errors");
  }

  @Test
  void timesEachPhase() {
    assertThat(run("", "-time-phases -null-backend").err())
        .matches(" +\\d+\\.\\d{3} s  evaluation\\R +\\d+\\.\\d{3} s  -null-backend\\R");
  }

  @Test
  void describesItselfAndTheUsersBackends() {
    assertThat(run("", "--help").out()).containsMatch("-scripted +Do as told.*\n +-say=");
    assertThat(run("", "--version").out()).startsWith("JTableGen ");
  }

  @Test
  void documentsEveryFlag() throws IOException {
    String page = Files.readString(Path.of("../docs/command-line.md"));
    for (RunFlag flag : RunFlag.values()) {
      assertThat(page).containsMatch("`--?" + flag.spelling + "[` =]");
    }
  }

  @Test
  void namesABackendThatCannotBeLoaded() throws IOException {
    ScriptedBackend.register(folder, "com.example.Absent");
    Jtblgen run = run("", "-null-backend");
    assertThat(run.tags()).containsExactly("broken-backend");
    assertThat(run.err()).contains("com.example.Absent");
  }
}
