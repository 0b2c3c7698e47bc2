package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.ops;

import dev.jtablegen.processor.Build.Shown;
import org.junit.jupiter.api.Test;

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
            op.instances()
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
        error("unknown-field", "op.instances().map(e -> e.get(string(\"txet\"))); // here");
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
            "op.instances().filter(x -> x.get(CODE4)).filter(y -> y.get(bit(\"no\"))).map(z -> z.get(TEXT)); // here");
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
  void duplicateKeyIsAWarning() {
    assertThat(Build.of(ops(DUPLICATE_KEY)).warnsOf("duplicate-key").message()).contains("find");
  }

  @Test
  void warningsAreSuppressedByAnnotationOrOption() {
    assertThat(Build.of(ops("@TableGen(suppress = \"duplicate-key\")", DUPLICATE_KEY)).compile())
        .succeededWithoutWarnings();
    assertThat(Build.of(ops(DUPLICATE_KEY)).with("-Ajtablegen.suppress=a,duplicate-key").compile())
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
        op.instances().map(each -> { seen.add(each); return each; });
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
}
