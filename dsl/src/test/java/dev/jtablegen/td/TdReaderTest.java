package dev.jtablegen.td;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.SourceText;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.syntax.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TdReaderTest {
  @TempDir Path folder;

  private final Diagnostics diagnostics = new Diagnostics();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      010 => 10
      +7 => 7
      0x0f => 0x0F
      0b01 => 0b01
      18446744073709551615 => -1
      8bit # 0b2 # 0xZ => 8bit # 0b2 # 0xZ
      "a" /* /* nested */ */ "b\\'" => "ab'"
      [{ a[{1}}] }] => [{ a[{1}}] }]
      x{7-4, 3 - 2, 1...0} => x{7...4, 3...2, 1...0}
      x[1,][0-2, y] => x[1,][0...2, y]
      [1, 2,]<int> => [1, 2]<int>
      !setop(d, !getop<Op>(e)) => !setdagop(d, !getdagop<Op>(e))
      !cond(a : 1, true : 2,) => !cond(a: 1, true: 2)
      (op:$o ?:$a, b, $c) => (op:$o $a, b, $c)
      Pair<1, second = Unit<>>.first => Pair<1, second = Unit<>>.first
      !foldl(0, xs, sum, x, !add(sum, x)) => !foldl(0, xs, sum, x, !add(sum, x))
      """)
  void readsValues(String written, String normal) {
    assertThat(print(read("defvar v = " + written + ";"))).isEqualTo("defvar v = " + normal + ";");
    assertThat(problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      def A = B; => 1:7 syntax
      def A : B<1 2>; => 1:13 syntax
      def A { x = 1; } => 1:11 syntax
      def A { string s = "\\q"; } => 1:21 invalid-escape
      def A { int i = 18446744073709551616; } => 1:17 number-too-large
      def A { int i = !ad(1, 2); } => 1:17 unknown-operator
      def A { code c = !cast<code>(1); } => 1:18 code-as-operator-type
      def A { dag d = (1 2); } => 1:18 syntax
      def A { code c = [{ open; } => 1:18 unterminated
      let x = 1 in { /* open => 1:16 unterminated
      def A {}; => 1:9 semicolon-after-body
      def A @; => 1:7 unexpected-character
      multiclass M {} => 1:15 empty-multiclass
      multiclass M { class C; } => 1:16 misplaced-statement
      multiclass M { let x = 1 in defset list<C> S = {} } => 1:29 misplaced-statement
      if true then multiclass M { def a; } => 1:14 misplaced-statement
      def A; } def B; => 1:8 syntax
      ` #endif` => 1:2 unmatched-directive
      ` #define 1` => 1:2 malformed-directive
      include "absent.td" => 1:9 include-not-found
      """)
  void reportsAMistakeOnce(String source, String problem) {
    read(source);
    assertThat(problems()).containsExactly(problem);
  }

  @Test
  void reportsEachIndependentMistakeAndKeepsTheRest() {
    List<Statement> statements =
        read(
            """
        class C { int a = ; int b = 1; int c = [; }
        def Fine : C;
        def NoSemicolon : C
        def Unclosed : C { let a = 1;
        def Next;
        let b = 2 in { def Inner = C; def Last; }
        """);
    assertThat(problems())
        .containsExactly("1:19 syntax", "1:41 syntax", "4:1 syntax", "5:1 syntax", "6:26 syntax")
        .inOrder();
    assertThat(outline(statements))
        .isEqualTo(
            "Invalid(C) Def Invalid(NoSemicolon) Invalid(Unclosed) Def Let[Invalid(Inner) Def]");
  }

  @Test
  void anElseBelongsToTheNearestIf() {
    Statement.If outer = (Statement.If) read("if a then if b then def X; else def Y;").get(0);
    assertThat(outer.otherwise()).isEmpty();
    assertThat(((Statement.If) outer.then().get(0)).otherwise()).hasSize(1);
  }

  @Test
  void obeysThePreprocessorUpToALastLineWithoutNewline() {
    TdReader reader = new TdReader(List.of(), List.of("WIDE"), diagnostics);
    String source =
        """
        #ifndef WIDE
          not " tokens
          #ifdef WIDE
          #else
          #endif
        #else // comment
          /* c */ #define SEEN
        #endif
        #ifdef SEEN
        def Wide;
        #endif""";
    assertThat(print(reader.read("main.td", source.getBytes(UTF_8)))).isEqualTo("def Wide;");
    assertThat(reader.branches().stream().map(b -> b.location().line() + ":" + b.isTaken()))
        .containsExactly("1:false", "6:true", "9:true");
    assertThat(problems()).isEmpty();
  }

  @Test
  void anIncludeIsAStatementOrElseText() throws IOException {
    Files.writeString(folder.resolve("two.td"), "def A; def B;");
    Files.writeString(folder.resolve("items.td"), "1, 2");
    Files.writeString(folder.resolve("opens.td"), "let x = 1 in {");
    assertThat(
            outline(
                read(
                    """
        include "two.td"
        let x = 1 in { include "two.td" }
        let x = [include "items.td"] in include "two.td"
        include "opens.td" def C; } def D;
        """)))
        .isEqualTo("Include[Def Def] Let[Include[Def Def]] Let[Def] Def Include[Let[Def]] Def");
    assertThat(problems()).isEmpty();
  }

  @Test
  void onlyAnUnguardedCycleIsAnError() throws IOException {
    Files.writeString(
        folder.resolve("guarded.td"),
        "#ifndef G\n#define G\ninclude \"guarded.td\"\ndef G;\n#endif\n");
    Files.writeString(folder.resolve("cycle.td"), "def A;\ninclude \"cycle.td\"\n");
    assertThat(outline(read("include \"guarded.td\" include \"cycle.td\"")))
        .isEqualTo("Include[Include[] Def] Include[Def Invalid(null)]");
    assertThat(problems()).containsExactly("2:9 include-cycle");
  }

  @Test
  void thePreludeStandsInForAMissingHeaderAndIsNoDependency() throws IOException {
    Path own = Files.writeString(folder.resolve("own.td"), "include \"llvm/Target/Target.td\"");
    TdReader reader = new TdReader(List.of(folder), List.of(), diagnostics);
    assertThat(outline(reader.read("main.td", "include \"own.td\"".getBytes(UTF_8))))
        .contains("ClassDefinition");
    assertThat(reader.dependencies()).containsExactly(own.toString());
  }

  @Test
  void thePreludeDoesNotStandInForAMissingFolder() throws IOException {
    Files.writeString(folder.resolve("own.td"), "def A;");
    TdReader reader = new TdReader(List.of(folder.resolve("typo"), folder), List.of(), diagnostics);
    String main = "include \"own.td\"\ninclude \"llvm/Target/Target.td\"";
    assertThat(outline(reader.read("main.td", main.getBytes(UTF_8))))
        .isEqualTo("Include[Def] Invalid(null)");
    assertThat(problems()).containsExactly("2:9 missing-include-folder");
  }

  @Test
  void theWorkingDirectoryIsFirstUnlessThePathPlacesIt() throws IOException {
    // Tests run in a folder that has a file of this name.
    Path own = Files.writeString(folder.resolve("pom.xml"), "def A;");
    assertThat(fileFound("pom.xml", folder)).isEqualTo("pom.xml");
    assertThat(fileFound("pom.xml", folder, TdReader.WORKING_DIRECTORY)).isEqualTo(own.toString());
  }

  private String fileFound(String name, Path... includePath) {
    TdReader reader = new TdReader(List.of(includePath), List.of(), diagnostics);
    return ((Statement.Include) reader.include(Location.NOWHERE, name)).file();
  }

  @Test
  void aFileMeansTheSameHoweverItWasSaved() {
    String clean = "// café\ndefvar c = [{é\n}];";
    assertThat(print(read("\uFEFF" + clean.replace("\n", "\r\n")))).isEqualTo(print(read(clean)));
    assertThat(print(read("// café\ndef A;".getBytes(ISO_8859_1)))).isEqualTo("def A;");
    assertThat(problems()).isEmpty();
    read("defvar s = \"café\";".getBytes(ISO_8859_1));
    read("def A;\ndef B;".getBytes(UTF_16));
    assertThat(problems()).containsExactly("1:16 not-utf8", "1:1 not-utf8");
  }

  @Test
  void aLoneCarriageReturnEndsALine() {
    String mixed = "def A; // one\rdef B;\n#ifdef X\rdef C;\r#else\rdef D;\r#endif\rdef E;\r\n";
    assertThat(print(read(mixed))).isEqualTo(print(read("def A; def B; def D; def E;")));
    assertThat(problems()).isEmpty();
    read("def A;\ndefvar c = [{\r}];\rdefvar s = \"a\rdef B;");
    assertThat(problems()).containsExactly("4:12 unterminated");
    assertThat(diagnostics.all().get(0).location().lineText()).isEqualTo("defvar s = \"a");
  }

  @Test
  void refusesNestingPastTheLimit() {
    read("defvar fine = " + "[".repeat(5_000) + "]".repeat(5_000) + ";");
    assertThat(problems()).isEmpty();
    read("defvar deep = " + "[".repeat(100_000) + "]".repeat(100_000) + ";");
    read("let x = 1 in {".repeat(50_000) + "}".repeat(50_000));
    assertThat(diagnostics.all().stream().map(d -> d.tag()))
        .containsExactly("nested-too-deeply", "nested-too-deeply");
  }

  @Test
  void keepsEveryComment() {
    String source = "// head\n\ndef A { // opens\n  list<int> l = [1, // one\n 2];\n} // closes\n";
    TdReader reader = TdReader.keepingComments(List.of(), List.of(), diagnostics);
    assertThat(print(reader.read("main.td", source.getBytes(UTF_8))))
        .isEqualTo(
            "// head\n\ndef A {\n  // opens\n  // one\n  list<int> l = [1, 2];\n}\n// closes");
  }

  @Test
  void placesAnExpressionWhereItsCallerSays() {
    SourceText java = new SourceText("A.java", "@Check(\"!add(1 2)\")");
    TdReader reader = new TdReader(List.of(), List.of(), diagnostics);
    assertThat(reader.expression("!add(1 2)", offset -> java.at(offset + 8))).isEmpty();
    assertThat(problems()).containsExactly("1:16 syntax");
  }

  @Test
  void anyJumbleOfTokensEndsInStatementsOrErrors() {
    String[] tokens =
        "def defm class multiclass let in foreach if then else defset defvar include int x { } [ ] ( ) < > ; : , = # 1 \" [{ }] /* !add \n #ifdef #else"
            .split(" ");
    Random random = new Random(1);
    for (int run = 0; run < 1_000; run++) {
      StringBuilder source = new StringBuilder();
      random.ints(25, 0, tokens.length).forEach(i -> source.append(tokens[i]).append(' '));
      int before = diagnostics.errorCount();
      if (outline(read(source.toString())).contains("Invalid")) {
        assertThat(diagnostics.errorCount()).isGreaterThan(before);
      }
    }
  }

  private List<Statement> read(String source) {
    return read(source.getBytes(UTF_8));
  }

  private List<Statement> read(byte[] source) {
    List<Statement> statements = new ArrayList<>();
    new TdReader(List.of(folder), List.of(), diagnostics)
        .read("main.td", source)
        .forEach(statements::add);
    return statements;
  }

  private List<String> problems() {
    return diagnostics.all().stream()
        .map(d -> d.location().line() + ":" + d.location().column() + " " + d.tag())
        .toList();
  }

  private static String print(Iterable<Statement> statements) {
    String text = TdPrinter.print(statements, new Evaluator(new Diagnostics()).records()).text();
    return text.substring(text.indexOf('\n')).strip();
  }

  private static String outline(Iterable<Statement> statements) {
    List<String> parts = new ArrayList<>();
    for (Statement statement : statements) {
      String kind = statement.getClass().getSimpleName();
      if (statement instanceof Statement.Invalid invalid) {
        kind += "(" + invalid.name() + ")";
      } else if (statement instanceof Statement.Include || statement instanceof Statement.Let) {
        kind += "[" + outline(statement.nested()) + "]";
      }
      parts.add(kind);
    }
    return String.join(" ", parts);
  }
}
