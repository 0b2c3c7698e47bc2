package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversions into a package that is there already, and that its maintainer has edited. */
final class UpdateTest extends Converting {
  private static final String MAIN = "include \"Base.td\"\ninclude \"Ops.td\"\n";
  private static final String OPS = "def A : Op<1>;\n\ndef B : Op<2>;\n\ndef C : Op<3>;\n";

  private Path main;
  private Path old;

  @BeforeEach
  void convertTheFirstVersion() throws IOException {
    for (String tree : List.of("", "v1/")) {
      write(
          tree + "lib/Base.td",
          "class Op<int n> { int N = n; }\nclass Spare<dag d> { dag D = d; }\ndef spare;");
      write(tree + "src/Ops.td", OPS);
      write(tree + "src/Main.td", MAIN);
    }
    main = folder.resolve("src/Main.td");
    old = folder.resolve("v1/src/Main.td");
    convert(main);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void bothChangesReachTheRecords(String lineEnd) throws IOException {
    edit("Ops", "Op(1)", "Op(10)");
    edit("Ops", "\n", lineEnd);
    write("src/Ops.td", OPS.replace("<3>", "<30>"));
    write("src/New.td", "def D : Op<C.N>;");
    write("src/Main.td", MAIN + "include \"New.td\"\n");

    assertThat(update().err()).isEmpty();
    assertThat(numbers("Main")).containsExactly("10", "2", "30", "30").inOrder();
    assertThat(java("Ops").replace(lineEnd, "")).doesNotContain("\n");
    String once = java("Ops");
    assertThat(update().status()).isEqualTo(0);
    assertThat(java("Ops")).isEqualTo(once);
  }

  @Test
  void aConflictGetsMarkersAndTheRestIsMerged() throws IOException {
    edit("Ops", "Op(1)", "Op(10)");
    write("src/Ops.td", OPS.replace("<1>", "<11>"));
    write("src/Main.td", MAIN + "def E : Op<5>;");

    Jtblgen run = update();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).containsMatch("Ops.java:\\d+:1: error: you and upstream both changed");
    assertThat(java("Ops"))
        .containsMatch("(?s)<<<<<<< yours\n.*Op\\(10\\).*=======\n.*Op\\(11\\).*>>>>>>> upstream");
    assertThat(java("Main")).contains("Op(5)");
    assertThat(update().err()).contains("resolve this earlier conflict first");
  }

  @Test
  void losesNoFile() throws IOException {
    edit("Ops", "Op(1)", "Op(10)");
    write("out/toy/New.java", "// mine");
    write("src/New.td", "def D;");
    write("src/Main.td", "include \"New.td\"");

    assertThat(update().tags()).contains("would-overwrite");
    assertThat(java("New")).isEqualTo("// mine");
    assertThat(java("Main")).contains("new Ops()");

    Files.delete(source("New"));
    assertThat(update().tags()).contains("no-longer-converted");
    assertThat(java("Ops")).contains("Op(10)");
  }

  @Test
  void aDeletedFileComesBackOnlyIfUpstreamChangedIt() throws IOException {
    Files.delete(source("Ops"));
    assertThat(update().status()).isEqualTo(0);
    assertThat(classes()).doesNotContain("Ops");
    write("src/Ops.td", OPS + "def D;");
    assertThat(update().tags()).containsExactly("merge-conflict");
    assertThat(java("Ops")).contains("td.def(D);");
  }

  @Test
  void refusesAnOldVersionThatTheJavaWasNotMadeFrom() throws IOException {
    write("v1/src/Ops.td", OPS.replace("<1>", "<11>"));
    write("src/Ops.td", OPS.replace("<1>", "<11>") + "def D;");
    assertThat(update().tags()).containsExactly("other-original");
    assertThat(attempt(write("src/Fresh.td", "def F;"), "--update", old.toString()).tags())
        .containsExactly("not-converted");
  }

  @Test
  void anEditToAFileThatJavaStandsInForIsNoticed() throws IOException {
    write("src/Ops.td", "\uFEFF" + OPS.replace("\n", "\r\n"));
    assertThat(evaluate("Main").err()).isEmpty();
    write("src/Ops.td", OPS + "def D;");
    assertThat(evaluate("Main").err()).containsMatch("Ops.td:1:1: warning: this file has changed");
    update();
    assertThat(evaluate("Main").err()).isEmpty();
  }

  @Test
  void aSecondRootSharesTheEditedClassesOfTheFirst() throws IOException {
    edit("Ops", "Op(1)", "Op(10)");
    Path second = write("src/Second.td", "include \"Main.td\"\ndef Z : Op<A.N>, Spare<(spare)>;");
    convert(second);
    assertThat(classes()).containsExactly("Main", "Second", "Ops", "BaseTd");
    assertThat(numbers("Main")).containsExactly("10", "2", "3").inOrder();
    assertThat(numbers("Second")).containsExactly("10", "2", "3", "10").inOrder();

    Files.copy(second, old.resolveSibling("Second.td"));
    write("src/Ops.td", OPS.replace("<3>", "<30>"));
    update();
    assertThat(numbers("Second")).containsExactly("10", "2", "30", "10").inOrder();
  }

  @Test
  void aFileThatTwoRootsReadDifferentlyGetsAClassForEach() throws IOException {
    write("src/Mode.td", "#ifdef WIDE\ndef M : Op<64>;\n#else\ndef M : Op<32>;\n#endif\n");
    String root = "include \"Base.td\"\ninclude \"Mode.td\"";
    Path broad = write("src/Broad.td", root);
    convert(broad, "-DWIDE");
    convert(write("src/Narrow.td", root));
    convert(broad, "--update", broad.toString());
    assertThat(numbers("Narrow")).containsExactly("32");
    assertThat(numbers("Broad")).containsExactly("64");
  }

  @Test
  void allNamesOfTheHeadersCanBeAddedLater() throws IOException {
    edit("Ops", "Op(2)", "Op(20), Spare(spare.of())");
    convert(main, "--update", main.toString(), "--all-names");
    assertThat(numbers("Main")).containsExactly("1", "20", "3").inOrder();
    write("lib/Base.td", Files.readString(folder.resolve("lib/Base.td")) + "def later;");
    update();
    assertThat(java("BaseTd")).contains("later = def(");
  }

  private Jtblgen update() {
    return attempt(main, "--update", old.toString());
  }

  private Jtblgen evaluate(String name) {
    return Jtblgen.run("-I", folder.resolve("src"), "-I", folder.resolve("lib"), source(name));
  }

  /** The field N of each def. */
  private List<String> numbers(String name) {
    Jtblgen run = evaluate(name);
    assertThat(run.err()).isEmpty();
    return Pattern.compile("int N = (\\d+)")
        .matcher(run.out())
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
