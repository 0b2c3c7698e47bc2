package dev.jtablegen.td;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.jtablegen.diagnostics.Location.NOWHERE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints trees that no {@code .td} parses to, and checks that the text makes the same records. */
final class TdPrinterTest {
  /** The fields of Shadow hide the globals whose names start with h. */
  private static final String GLOBALS =
      """
      class Op { string s = "field"; int n = 5; }
      def op : Op; def hOp : Op; def hBare; def "not a name" : Op;
      defvar text = "global"; defvar number = 6; defvar numbers = [1, 2];
      defvar hText = "hidden"; defvar hNumbers = [3];
      class Shadow { int hOp = 0; int hBare = 0; int hText = 0; int hNumbers = 0; }
      """;

  private static final List<String> PIECES =
      List.of("a", " ", "\"", "\\", "\n", "\t", "\r", "}", "]", "[{", "//", "é", "\n#endif");

  private final Random random = new Random(1);

  @Test
  void randomTreesKeepTheirMeaning() {
    for (int run = 0; run < 30; run++) {
      List<Statement> tree = description();
      RecordSet records = evaluate(tree);
      String printed = TdPrinter.print(tree, records).text();
      RecordSet again = evaluate(read(printed));
      assertWithMessage(printed).that(text(again)).isEqualTo(text(records));
      assertThat(TdPrinter.print(read(printed), again).text().replaceAll("\\s", ""))
          .isEqualTo(printed.replaceAll("\\s", ""));
    }
  }

  @Test
  @Tag("external")
  void llvmAgrees(@TempDir Path folder) throws IOException, InterruptedException {
    for (int run = 0; run < 30; run++) {
      List<Statement> tree = description();
      RecordSet records = evaluate(tree);
      Path file =
          Files.writeString(folder.resolve("printed.td"), TdPrinter.print(tree, records).text());
      Process llvm =
          new ProcessBuilder(
                  System.getenv("LLVM_PREFIX") + "/bin/llvm-tblgen",
                  "-no-warn-on-unused-template-args",
                  file.toString())
              .redirectErrorStream(true)
              .start();
      String output = new String(llvm.getInputStream().readAllBytes(), UTF_8);
      assertWithMessage(output).that(llvm.waitFor()).isEqualTo(0);
      assertThat(output.replaceAll("(?m)^(-{13} .*\n|class |def )", "")).isEqualTo(text(records));
    }
  }

  @Test
  void anIncludeStaysOneWithItsMacrosUnlessItIsThePrelude(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("lib.td"), "#ifdef WIDE\ndef Wide;\n#endif\n");
    String source =
        "#define WIDE\ninclude \"lib.td\"\ninclude \"llvm/TableGen/SearchableTable.td\"\n";
    Iterable<Statement> tree =
        new TdReader(List.of(folder), List.of(), new Diagnostics())
            .read("main.td", source.getBytes(UTF_8));
    TdText printed = TdPrinter.print(tree, evaluate(tree));
    assertThat(printed.text()).contains("#define WIDE\n#endif\ninclude \"lib.td\"\nclass ");
    assertThat(printed.origins()).hasSize((int) printed.text().lines().count());
  }

  @Test
  void anIncludeThatTheWorkingDirectoryWouldHideIsWrittenOut(@TempDir Path folder)
      throws IOException {
    // Tests run in a folder that has a file of this name.
    Files.writeString(folder.resolve("pom.xml"), "def Own;");
    Iterable<Statement> tree =
        new TdReader(List.of(folder, TdReader.WORKING_DIRECTORY), List.of(), new Diagnostics())
            .read("main.td", "include \"pom.xml\"".getBytes(UTF_8));
    assertThat(TdPrinter.print(tree, evaluate(tree)).text()).contains("def Own;");
  }

  private List<Statement> description() {
    List<Statement> statements = new ArrayList<>();
    read(GLOBALS).forEach(statements::add);
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      members.add(field(TypeSyntax.Primitive.STRING, "s" + i, string(3)));
      members.add(field(TypeSyntax.Primitive.DAG, "d" + i, dag(2)));
    }

    members.add(field(TypeSyntax.Primitive.STRING, "kept", new Expression.Name(NOWHERE, "p")));
    statements.add(
        new Statement.ClassDefinition(
            NOWHERE,
            "C",
            List.of(field(TypeSyntax.Primitive.STRING, "p", literal())),
            List.of(parent("Shadow")),
            members));
    statements.add(
        new Statement.Def(NOWHERE, paste(global("text"), bit()), List.of(parent("C")), List.of()));
    return statements;
  }

  private Expression string(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 7)) {
      case 0 -> literal();
      case 1 -> global("text", "hText");
      case 2 -> new Expression.FieldAccess(NOWHERE, def(), "s");
      case 3 ->
          paste(
              string(depth - 1),
              random.nextBoolean() ? bit() : global("number", "op", "hOp", "hBare"));
      case 4 -> paste(new Expression.Name(NOWHERE, "p"), string(depth - 1));
      case 5 ->
          new Expression.Operation(
              NOWHERE, Operator.INTERLEAVE, null, List.of(numbers(depth), literal()));
      default -> paste(string(depth - 1), string(depth - 1));
    };
  }

  private Expression literal() {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(5), 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
    return new Expression.StringLiteral(NOWHERE, text.toString(), random.nextBoolean());
  }

  private Expression numbers(int depth) {
    return switch (random.nextInt(depth == 0 ? 1 : 3)) {
      case 0 -> global("numbers", "hNumbers");
      case 1 -> paste(numbers(depth - 1), numbers(depth - 1));
      default -> new Expression.ListSelection(NOWHERE, numbers(depth - 1), index(0), true);
    };
  }

  private Expression dag(int depth) {
    Expression operator =
        random.nextBoolean()
            ? def()
            : new Expression.Operation(NOWHERE, Operator.IF, null, List.of(bit(), def(), def()));
    Expression bits = new Expression.BitsLiteral(NOWHERE, List.of(bit(), bit()));
    List<Expression> values =
        List.of(
            bits,
            new Expression.ListLiteral(NOWHERE, List.of(bits), null),
            new Expression.BinaryLiteral(NOWHERE, "10".repeat(40)),
            new Expression.Unset(NOWHERE),
            global("hBare"),
            depth == 0 ? literal() : dag(depth - 1));
    List<Expression.DagPart> arguments = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      arguments.add(
          new Expression.DagPart(
              values.get(random.nextInt(values.size())), random.nextBoolean() ? "def" : null));
    }
    return new Expression.Dag(
        NOWHERE, new Expression.DagPart(operator, random.nextBoolean() ? "root" : null), arguments);
  }

  private Expression bit() {
    return new Expression.BitSelection(NOWHERE, global("number"), index(random.nextInt(3)));
  }

  private Expression def() {
    return global("op", "hOp", "not a name");
  }

  private Expression global(String... names) {
    return new Expression.Name(NOWHERE, names[random.nextInt(names.length)], true);
  }

  private static Expression paste(Expression left, Expression right) {
    return new Expression.Paste(NOWHERE, left, right);
  }

  private static List<Range> index(int index) {
    return List.of(new Range(new Expression.IntLiteral(NOWHERE, index), null));
  }

  private static Reference parent(String name) {
    return new Reference(new Identifier(NOWHERE, name), List.of());
  }

  private static Member.Declaration field(TypeSyntax type, String name, Expression value) {
    return new Member.Declaration(type, new Identifier(NOWHERE, name), value, false);
  }

  private static Iterable<Statement> read(String text) {
    return new TdReader(List.of(), List.of(), new Diagnostics())
        .read("printed.td", text.getBytes(UTF_8));
  }

  private static RecordSet evaluate(Iterable<Statement> statements) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    statements.forEach(evaluator::execute);
    assertThat(diagnostics.all().stream().map(Diagnostic::render)).isEmpty();
    return evaluator.records();
  }

  private static String text(RecordSet records) {
    return TextOutput.capture(
        out -> {
          records.classes().forEach(each -> each.printDefinitionTo(out));
          records.defs().forEach(each -> each.printDefinitionTo(out));
        });
  }
}
