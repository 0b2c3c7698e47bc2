package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.jtablegen.Td.UNSET;
import static dev.jtablegen.Td.arg;
import static dev.jtablegen.Td.binary;
import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.intList;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.lit;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.range;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.span;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.when;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.target.Target;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each mistake gets one error, on the line of this file that ends in "// here". */
class MistakesTest {
  private static final IntField SIZE = integer("size");
  private static final StrField ASM = string("asm");
  private static final RecClass OP = recordClass("Op");
  private static final RecList OPS = OP.instances();

  private static List<String> source;

  @BeforeAll
  static void readSource() throws IOException {
    source = Files.readAllLines(Path.of("src/test/java/dev/jtablegen/MistakesTest.java"));
  }

  private static List<Diagnostic> diagnosticsOf(Description mistake) {
    Description whole =
        td -> {
          td.recordClass(OP, SIZE).field(ASM, "op");
          td.def("Good", OP.of(1));
          td.def("Odd", OP.of(UNSET));
          td.include(mistake);
        };
    return assertThrows(InvalidDescriptionException.class, () -> Descriptions.evaluate(whole))
        .diagnostics();
  }

  private static Diagnostic onlyError(Description mistake) {
    List<Diagnostic> all = diagnosticsOf(mistake);
    assertWithMessage("%s", all.stream().map(Diagnostic::render).toList()).that(all).hasSize(1);
    Diagnostic error = all.get(0);
    assertThat(error.location().file()).isEqualTo("dev/jtablegen/MistakesTest.java");
    assertWithMessage(error.render())
        .that(source.get(error.location().line() - 1))
        .endsWith("// here");
    return error;
  }

  private static Diagnostic assertError(String tag, Description mistake) {
    Diagnostic error = onlyError(mistake);
    assertWithMessage(error.render()).that(error.tag()).isEqualTo(tag);
    return error;
  }

  @Test
  void aPredicateThatIsAString() {
    Diagnostic error =
        onlyError(
            td -> {
              var kept = OPS.filter(op -> op.get(ASM).asBit()); // here
              td.defvar("kept", kept);
            });
    assertThat(error.message()).contains("predicate");
  }

  /** After some calls, Java 17 generates a class to make them. */
  @Test
  void aCallByReflectionIsPlacedInItsCaller() throws NoSuchMethodException {
    Method defvar = Scope.class.getMethod("defvar", String.class, Typed.class);
    assertError(
        "duplicate-name",
        td -> {
          try {
            for (int i = 0; i <= 50; i++) {
              defvar.invoke(td, "v" + i % 50, lit(i)); // here
            }
          } catch (ReflectiveOperationException e) {
            throw new LinkageError("defvar", e);
          }
        });
  }

  @Test
  void aPredicateThatFailsForOneElementNamesIt() {
    Diagnostic error =
        onlyError(
            td -> {
              var big = OPS.filter(op -> op.get(SIZE).gt(4)); // here
              td.table("Big", big).columns(SIZE);
            });
    assertThat(error.render()).contains("Odd");
  }

  @Test
  void aLambdasVariableIsSpeltAlikeWhateverCameBefore() {
    Description mistake =
        td -> {
          td.readNumbers(range(2).map(i -> range(2).filter(j -> j.lt(i)).size()));
          td.readDefs(OPS.filter(op -> op.get(SIZE).gt(4))); // here
        };
    assertThat(onlyError(mistake).message()).startsWith("the predicate !gt(_it.size, 4) of");
  }

  @Test
  void aFilterThatIsNeverUsedIsCheckedInEveryKindOfScope() {
    Runnable unused = () -> OPS.filter(op -> op.get(SIZE).gt(4)); // here
    onlyError(td -> unused.run());
    onlyError(td -> td.let(ASM, "x", unused));
    Runnable mistyped = () -> OPS.filter(op -> op.get(ASM).asBit()); // here
    onlyError(td -> td.foreach(span(0, 0), i -> mistyped.run()));
    onlyError(td -> td.def("X").body(b -> mistyped.run()));
    onlyError(
        td ->
            td.readDefs(
                OPS.map(
                    op -> {
                      range(2).filter(i -> op.get(SIZE).gt(i)); // here
                      return op;
                    })));
  }

  @Test
  void aGoodFilterThatIsNeverUsedLeavesNothingBehind() {
    var records =
        Descriptions.evaluate(
            td -> {
              td.recordClass(OP, SIZE);
              range(3).map(i -> OP.of(i));
              intList("inSomeRecord").filter(i -> i);
            });
    assertThat(records.defs()).isEmpty();
  }

  @Test
  void aReplacementThatNothingIncludes() {
    assertError("unused-replacement", td -> td.replaceInclude("Old.td", s -> s.def("X"))); // here
  }

  @Test
  void unfinishedBuilders() {
    assertError("unfinished-builder", td -> td.let(SIZE.is(1))); // here
    assertError("unfinished-builder", td -> td.table("T", OP).key("find", SIZE)); // here
    assertError("unfinished-builder", td -> td.def("X", OP.of(when(lit(1), 2)))); // here
    assertError("unfinished-builder", td -> td.defm("X")); // here
  }

  @Test
  void aBuilderThatIsChangedTooLate() {
    assertError(
        "late-change",
        td -> {
          var first = td.def("First", OP.of(1));
          td.def("Second", OP.of(2));
          first.let(ASM, "late"); // here
        });
    assertError(
        "late-change",
        td -> {
          List<ClassBody> kept = new ArrayList<>();
          td.recordClass("C", kept::add);
          kept.get(0).field(SIZE); // here
        });
  }

  @Test
  void aVariableThatEscapesItsLambda() {
    List<Int> kept = new ArrayList<>();
    Description use = td -> td.def("X", OP.of(kept.remove(0))); // here
    List<Description> leaks =
        List.of(
            td -> td.readNumbers(range(2).filter(i -> lit(kept.add(i)))),
            td -> td.foreach(span(0, 1), kept::add),
            td -> td.multiclass("M", m -> td.def(OP.of(keep(kept, m.param(SIZE))))),
            td -> td.let(ASM, "x", () -> kept.add(td.defvar("local", lit(1)))));
    for (Description leak : leaks) {
      assertError("escaped-variable", td -> List.of(leak, use).forEach(td::include));
    }
  }

  private static Int keep(List<Int> kept, Int value) {
    kept.add(value);
    return value;
  }

  @Test
  void aVariableHiddenByAnotherOfItsName() {
    IntList two = range(2);
    IntList sums = two.map("i", i -> two.map("i", j -> i.add(j)).head()); // here
    assertError("hidden-variable", td -> td.readNumbers(sums));
  }

  @Test
  void aVariableHiddenByAField() {
    assertError(
        "hidden-variable",
        td ->
            td.recordClass(
                "Twice",
                c -> {
                  var size = c.param(SIZE);
                  c.field(integer("half"), size); // here
                  c.extend(OP.of(size.mul(2)));
                }));
    assertError("hidden-variable", td -> td.recordClass("C", c -> copy(c, c.param(SIZE))));
  }

  @Test
  void aLoopVariableWinsOverAField() {
    var records =
        Descriptions.evaluate(
            td -> {
              td.recordClass(OP, SIZE);
              td.foreach(
                  "size",
                  span(2, 2),
                  size -> td.def("X", OP.of(size.mul(8))).field(ASM, size.toStr()));
            });
    assertThat(records.findDef("X").orElseThrow().getString(ASM.name())).isEqualTo("2");
  }

  private static void copy(Body body, Int value) {
    body.field(SIZE, value); // here
  }

  @Test
  void aVariableIsNotHiddenBeforeTheFieldExists() {
    var records =
        Descriptions.evaluate(
            td -> {
              td.recordClass(OP, SIZE);
              td.foreach("size", span(3, 3), size -> td.def("X", OP.of(size)));
            });
    assertThat(records.findDef("X").orElseThrow().getLong("size")).isEqualTo(3);
  }

  @Test
  void equalsOnAnExpression() {
    assertError("expression-equals", td -> OPS.filter(op -> lit(op.equals(def("Odd"))))); // here
    assertError("expression-equals", td -> List.of("op").contains(ASM)); // here
  }

  @Test
  void constantsCompareByName() {
    assertThat(Map.of(def("A"), 1, def("B"), 2)).containsEntry(def("B"), 2);
    assertThat(integer("size")).isEqualTo(SIZE);
    assertThat(def("size")).isNotEqualTo(SIZE);
  }

  @Test
  void anExpressionInAJavaString() {
    assertError("expression-in-string", td -> td.foreach(range(2), i -> td.def("R" + i))); // here
  }

  @Test
  void nullArguments() {
    assertError("null-argument", td -> td.def("X", OP.of((Object) null))); // here
    assertError("null-argument", td -> td.def("X", OP.of((Object[]) null))); // here
    assertError("null-argument", td -> td.def((String) null)); // here
    assertError("null-argument", td -> td.def("X", (Parent) null)); // here
    assertError("null-argument", td -> td.def("X").let(null, 1)); // here
    assertError("null-argument", td -> td.recordClass("C", SIZE, null)); // here
    assertError("null-argument", td -> OPS.map(op -> null)); // here
    assertError("null-argument", td -> OPS.filter(op -> null)); // here
    assertError("null-argument", td -> td.foreach((Span) null, i -> {})); // here
  }

  @Test
  void javaObjectsThatAreNoValues() {
    assertError("not-a-value", td -> td.def("X", OP.of(1.5))); // here
    assertError("not-a-value", td -> td.def("X", OP.of(OP))); // here
    assertError("not-a-value", td -> td.def("X", OP.of(binary("12")))); // here
  }

  @Test
  void namesThatTdCannotSpell() {
    assertError("unspellable-name", td -> td.def("X", td.recordClass("My Class"))); // here
    assertError("unspellable-name", td -> td.recordClass("C", integer("in"))); // here
    assertError("unspellable-name", td -> td.table("A B", OPS).columns(ASM)); // here
    assertError("unspellable-name", td -> td.defvar("a-b", lit(1))); // here
    assertError("unspellable-name", td -> td.foreach("0x1", span(0, 1), i -> {})); // here
    assertError("unspellable-name", td -> td.dump(def("Odd").of(arg("$x")).repr())); // here
  }

  @Test
  void callsOutOfPlace() {
    assertError("misplaced-call", td -> OPS.filter(op -> lit(td.read(op.get(SIZE))))); // here
    assertError("misplaced-call", td -> td.recordClass("C", c -> td.def("X"))); // here
    assertError("misplaced-call", td -> td.foreach(span(0, 1), i -> td.read(i))); // here
    assertError("misplaced-call", td -> td.table("T", OP).earlyOut().columns(ASM)); // here
    BitField a = bit("a");
    assertError("misplaced-call", td -> td.table("T", OP).columns(ASM).where(a).where(a)); // here
  }

  @Test
  void otherMistakesOfJavaDescriptions() {
    assertError("header-in-scope", td -> td.let(ASM, "", () -> td.enumeration("E", OP))); // here
    assertError("type-mismatch", td -> td.dump(lit("a").asInt().add(1))); // here
    assertError("unnamed-def", td -> td.dump(td.def(OP.of(1)))); // here
    assertError("unreadable-value", td -> td.read(def("Odd").get(SIZE))); // here
    assertError("second-target", td -> Target.of(Target.of(td, "A").scope(), "B")); // here
    Diagnostic column =
        assertError("unknown-column", td -> td.table("T", OPS).columns(integer("sise"))); // here
    assertThat(column.message()).endsWith("did you mean 'size'?");
  }

  @Test
  void anExpressionThatALoopMakesTooLarge() {
    assertError("expression-too-large", td -> td.read(repeated(60, x -> x.add(x)))); // here
    assertError("expression-too-large", td -> td.read(repeated(9_000, x -> x.add(1)))); // here
  }

  private static Int repeated(int times, UnaryOperator<Int> step) {
    return Stream.iterate(lit(1), step).skip(times).findFirst().orElseThrow();
  }

  @Test
  void anUnknownFieldIsNeverPastedAsItsOwnName() {
    onlyError(td -> td.def("X", OP.of(1)).let(ASM, paste("v", string("missing")))); // here
  }

  @Test
  void aMistakeInAJavaLoopIsReportedOnce() {
    onlyError(
        td -> {
          for (int i = 0; i < 100; i++) {
            td.def("X" + i, OP.of(1.5)); // here
          }
        });
  }

  @Test
  void independentMistakesAreAllReported() {
    List<Diagnostic> all =
        diagnosticsOf(
            td -> {
              td.def("Good", OP.of(1));
              td.def("X", OP.of(1.5));
              td.dump(def("X"));
              td.check(lit(false), "never");
            });
    assertThat(all).hasSize(3);
  }

  @Test
  void aLocationTellsTheCallAndItsArgument() {
    Diagnostic error = onlyError(td -> td.def("X", OP.of(1)).let(ASM, 1.5)); // here

    CallSite site = (CallSite) error.location();
    assertThat(site.argument()).isEqualTo(1);
    assertThat(site.caller().getDeclaringClass()).isEqualTo(MistakesTest.class);
  }

  @Test
  void whatADescriptionThrowsReachesTheTest() {
    Description failing = td -> Integer.parseInt("x");
    assertThrows(NumberFormatException.class, () -> Descriptions.evaluate(failing));
  }
}
