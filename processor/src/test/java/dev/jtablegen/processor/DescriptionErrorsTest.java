package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.ops;

import dev.jtablegen.processor.Build.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each mistake in a fluent description is one compile error, at the expression that makes it. */
class DescriptionErrorsTest {
  private static Shown error(String tag, String statements) {
    return Build.of(ops(statements)).failsWith(tag);
  }

  @Test
  void predicateThatIsAString() {
    Shown error =
        error(
            "bad-predicate",
            """
            op.instances()
                .filter(
                    each -> each.get(TEXT)); // here
            """);
    assertThat(error.message()).contains("returns Str");
  }

  @Test
  void predicateThatOnlyJavaTakesForANumber() {
    Shown error =
        error(
            "bad-predicate",
            """
            var kept = op.instances()
                .filter(
                    each -> each.get(TEXT).asInt()); // here
            """);
    assertThat(error.message()).contains("string");
  }

  @Test
  void predicateThatIsAJavaBoolean() {
    Shown error =
        error("bad-predicate", "op.instances().filter(e -> e.get(TEXT) == lit(\"x\")); // here");
    assertThat(error.message()).contains("eq(");
  }

  @Test
  void unsetFieldNamesTheElement() {
    Shown error =
        error(
            "unset-field",
            """
            td.def("broken", op.of(UNSET, 3));
            td.table("T", op.instances()
                .filter(
                    each -> each.get(TEXT).ne("x"))) // here
                .columns(TEXT);
            """);
    assertThat(error.message()).contains("element broken");
  }

  @Test
  void unknownField() {
    Shown error =
        error(
            "unknown-field", "var all = op.instances().map(e -> e.get(string(\"txet\"))); // here");
    assertThat(error.message()).contains("did you mean 'text'");
    assertThat(error.pointsAt()).startsWith("e.get(");
  }

  @Test
  void failedCast() {
    assertThat(
            error("unknown-def", "td.def(\"d\").field(rec(op, \"f\"), op.named(\"c\")); // here")
                .pointsAt())
        .startsWith("op.named");
  }

  @Test
  void bitsOverflowPointsAtTheArgumentAmongLikeCalls() {
    Shown error =
        error(
            "bits-overflow",
            "td.def(\"c\", op.of(\"\", 3)); td.def(\"d\", op.of(\"\", 16)); td.def(op.of(\"\", 4)); // here");
    assertThat(error.pointsAt()).startsWith("16");
  }

  @Test
  void likeCallsInLambdasOnOneLineAreToldApart() {
    Shown error =
        error(
            "unknown-field",
            "var all = op.instances().filter(x -> x.get(CODE4)).filter(y -> y.get(bit(\"no\"))).map(z -> z.get(TEXT)); // here");
    assertThat(error.pointsAt()).startsWith("y.get");
  }

  @Test
  void duplicateDef() {
    Shown error = error("duplicate-def", "td.def(\"a\", op.of(\"z\", 3)); // here");
    assertThat(error.message()).contains("p/Ops.java:6:12: note:");
  }

  @Test
  void failedAssertion() {
    Shown error =
        error("assertion-failed", "td.check(op.instances().size().gt(2), \"too few\"); // here");
    assertThat(error.message()).contains("too few");
  }

  private static final String DUPLICATE_KEY =
      """
      td.def("c", op.of("z", 2)); // here
      td.table("T", op).columns(CODE4, TEXT).key("find", CODE4);
      """;

  @Test
  void duplicateKeyIsAnErrorUnlessTheLookupReturnsARange() {
    assertThat(error("duplicate-key", DUPLICATE_KEY).message()).contains("return a range");
    String range =
        DUPLICATE_KEY.replace("key(\"find\", CODE4)", "index(\"all\", CODE4).returnRange()");
    assertThat(Build.of(ops(range)).compile()).succeededWithoutWarnings();
  }

  @Test
  void warningsAreSuppressedByAnnotationOrOption() {
    String unused =
        """
        td.table("T", op).columns(CODE4);
        td.def("U", recordClass("GenericTable")) // here
            .let(string("FilterClass"), op.name())
            .let(stringList("Fields"), java.util.List.of(CODE4.name()))
            .field(string("TypeOf_x"), "Kinds");
        """;
    assertThat(Build.of(ops(unused)).compile()).hadWarningContaining("unused-type-of");
    assertThat(Build.of(ops("@TableGen(suppress = \"unused-type-of\")", unused)).compile())
        .succeededWithoutWarnings();
    assertThat(Build.of(ops(unused)).with("-Ajtablegen.suppress=a,unused-type-of").compile())
        .succeededWithoutWarnings();
  }

  @Test
  void unfinishedBuilder() {
    assertThat(error("unfinished-builder", "td.table(\"T\", op); // here").message())
        .contains("columns");
  }

  @Test
  void escapedVariable() {
    error(
        "escaped-variable",
        """
        List<Rec> seen = new ArrayList<>();
        var all = op.instances().map(each -> { seen.add(each); return each; });
        td.defvar("v", seen.get(0)); // here
        """);
  }

  @Test
  void identityOfExpressions() {
    Shown error =
        error("expression-identity", "if (def(\"a\").get(TEXT) != lit(\"x\")) { return; } // here");
    assertThat(error.pointsAt()).startsWith("!=");
  }

  @Test
  void constantsAndNullMayBeCompared() {
    String statements =
        "Def a = def(\"a\"); td.check(lit(a == a && a != null && TEXT == TEXT), \"\");";
    assertThat(Build.of(ops(statements)).compile()).succeededWithoutWarnings();
  }

  @Test
  void equalsOfExpressions() {
    error("expression-equals", "if (def(\"a\").get(TEXT).equals(\"x\")) { return; } // here");
  }

  @Test
  void errorInAHelperIsInItsFile() {
    Build.of(
            ops("Helper.define(td, op);"),
            """
            class Helper {
              static void define(Scope td, RecClass op) {
                td.def("c", op.of("z", 99)); // here
              }
            }
            """)
        .failsWith("bits-overflow");
  }

  @Test
  void crlfAndTabsKeepThePlace() {
    String source = ops("\t\ttd.def(\"é\", op.of(\"z\", 99)); // here").replace("\n", "\r\n");
    assertThat(Build.of(source).failsWith("bits-overflow").pointsAt()).startsWith("99");
  }

  @Test
  void independentErrorsAreAllReported() {
    Build build = Build.of(ops("td.def(\"a\", op.of(\"\", 1));\ntd.def(\"c\", op.of(\"\", 99));"));
    assertThat(build.compile()).hadErrorCount(2);
  }

  @Test
  void classThatIsNoDescription() {
    Build.of("@TableGen class Empty {} // here").failsWith("not-a-description");
  }

  @Test
  void descriptionWithoutAPlainConstructor() {
    Build.of(
            """
            @TableGen record Sized(int n) implements Description { // here
              public void describe(Scope td) {}
            }
            """)
        .failsWith("cannot-instantiate");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "op.of(\"z\", 3);",
        "def(\"c\");",
        "recordClass(\"Other\");",
        "TEXT.is(\"z\");",
        "multiclass(\"M\").of(1);",
        "op.instances().filter(o -> o.get(TEXT).isEmpty());",
        "range(3).map(i -> i.add(1));",
        "range(3).fold(0, (sum, i) -> sum.add(i));",
        "TEXT.appending(\"z\");",
        "List.of(range(1)).forEach(range(3)::concat);",
        "List.of(3, 4).forEach(n -> op.of(\"z\", n));"
      })
  void valueInPlaceOfAStatement(String statement) {
    error("unused-value", statement + " // here");
  }

  @Test
  void valueThatALambdaOrASwitchReturnsIsUsed() {
    String statements =
        """
        List.of(3).stream().map(n -> op.of("z", n)).forEach(parent -> td.def("c", parent));
        td.def("d", switch ("".length()) { case 0 -> op.of("v", 4); default -> op.of("w", 5); });
        """;
    assertThat(Build.of(ops(statements)).compile()).succeededWithoutWarnings();
  }

  @Test
  void mistakeInALoopIsOneError() {
    Shown error =
        error(
            "bits-overflow",
            "for (int i = 0; i < 20; i++) td.def(\"c\" + i, op.of(\"z\", i)); // here");
    assertThat(error.message())
        .startsWith("16 does not fit in the type bits<4> (and 3 more like it)");
  }

  @Test
  void expressionInAStringWhoseCaseWasChanged() {
    error(
        "expression-in-string",
        "td.def(\"c\", op.of((\"\" + TEXT).toUpperCase(Locale.ROOT), 3)); // here");
  }

  @Test
  void keywordAsAName() {
    Shown error = error("unspellable-name", "td.recordClass(\"C\", integer(\"code\")); // here");
    assertThat(error.message()).contains("keyword of TableGen; write 'code_'");
  }

  @Test
  void chainOfLateChangesIsOneError() {
    error(
        "late-change",
        """
        var first = td.table("T", op).columns(TEXT);
        td.def("c");
        first.key("find", CODE4) // here
            .earlyOut();
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"register(\"$\")", "registers(\"$\", 4, type)"})
  void usesOfRegistersThatLackANameAreNoErrors(String call) {
    error(
        "unfinished-builder",
        """
        var type = dev.jtablegen.target.ValueType.I32;
        var target = dev.jtablegen.target.Target.of(td, "Mips");
        target.registerClass("All", type, target.%s); // here
        """
            .formatted(call));
  }

  @Test
  void keysThatDifferOnlyInCaseAreNotDuplicates() {
    Build build =
        Build.of(
            ops(
                """
        td.def("c", op.of("X", 3)); // here
        td.table("T", op).columns(CODE4).key("find", TEXT);
        """));
    assertThat(build.compile()).succeededWithoutWarnings();
  }
}
