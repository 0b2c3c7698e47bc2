package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.span;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.target.Condition.atLeast;
import static dev.jtablegen.target.Condition.between;
import static dev.jtablegen.target.Condition.not;
import static dev.jtablegen.target.Condition.only;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.RecordSet;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class RequiresTest {
  private static RecordSet evaluate(Consumer<Target> description) {
    return Descriptions.evaluate(td -> description.accept(Target.of(td, "T")));
  }

  private static List<String> tagsOf(Consumer<Target> description) {
    return assertThrows(InvalidDescriptionException.class, () -> evaluate(description))
        .diagnostics()
        .stream()
        .map(Diagnostic::tag)
        .toList();
  }

  private static String field(RecordSet records, String def, String field) {
    return records.findDef(def).orElseThrow().get(field).toString();
  }

  /** Each predicate of an instruction, as its condition and its assembler predicate. */
  private static List<String> needs(RecordSet records, String def) {
    return records.findDef(def).orElseThrow().getDefs("Predicates").stream()
        .map(each -> each.getString("CondString") + " / " + each.get("AssemblerCondDag"))
        .toList();
  }

  @Test
  void featuresGenerationsAndProcessorsAreLlvmsRecords() {
    RecordSet records =
        evaluate(
            target -> {
              var sse = target.feature("sse4.1").describedAs("More vectors");
              target.generation("gen1");
              var gen2 = target.generation("gen2").implies(sse);
              target.processor("big-2", gen2);
            });
    assertThat(field(records, "FeatureSse4_1", "Name")).isEqualTo("\"sse4.1\"");
    assertThat(field(records, "FeatureSse4_1", "FieldName")).isEqualTo("\"HasSse4_1\"");
    assertThat(field(records, "FeatureSse4_1", "Desc")).isEqualTo("\"More vectors\"");
    assertThat(field(records, "FeatureGen2", "Implies")).isEqualTo("[FeatureGen1, FeatureSse4_1]");
    assertThat(field(records, "ProcessorBig2", "Features")).isEqualTo("[FeatureGen2]");
  }

  @Test
  void oneConditionGivesTheCppAndTheAssemblerPredicate() {
    RecordSet records =
        evaluate(
            target -> {
              var a = target.generation("a");
              var b = target.generation("b");
              var c = target.generation("c");
              var small = target.predicate("Small", "isSmall() || isTiny()");
              target.requires(only(b), () -> target.instruction("ONLY"));
              target.requires(between(a, b).or(not(atLeast(a))), () -> target.instruction("OR"));
              target.requires(between(b, c), () -> target.instruction("LAST"));
              target.requires(small.and(not(small.and(c))), () -> target.instruction("CODE"));
            });
    assertThat(field(records, "ONLY", "Predicates")).isEqualTo("[IsBOnly]");
    assertThat(needs(records, "ONLY"))
        .containsExactly(
            "Subtarget->hasB() && !Subtarget->hasC() / (all_of FeatureB, (not FeatureC))");
    assertThat(needs(records, "OR"))
        .containsExactly(
            "(Subtarget->hasA() && !Subtarget->hasC()) || !Subtarget->hasA() / (any_of (all_of FeatureA, (not FeatureC)), (not FeatureA))");
    assertThat(needs(records, "LAST")).containsExactly("Subtarget->hasB() / (all_of FeatureB)");
    assertThat(needs(records, "CODE"))
        .containsExactly(
            "isSmall() || isTiny() / ?", "!((isSmall() || isTiny()) && Subtarget->hasC()) / ?");
  }

  @Test
  void predicatesWithOneConditionKeepTheirOwnAssemblerPredicates() {
    RecordSet records =
        evaluate(
            target -> {
              for (String name : List.of("A", "B")) {
                var feature = target.feature(name);
                target
                    .scope()
                    .def(
                        "Asm" + name,
                        recordClass("Predicate").of("true"),
                        recordClass("AssemblerPredicate").of(def("all_of").of(feature)));
                target.requires(
                    not(target.predicate(def("Asm" + name))),
                    () -> target.instruction("NO_" + name));
              }
            });
    assertThat(needs(records, "NO_A"))
        .containsExactly("!(true) / (all_of (not (all_of FeatureA)))");
    assertThat(needs(records, "NO_B"))
        .containsExactly("!(true) / (all_of (not (all_of FeatureB)))");
  }

  @Test
  void scopesAddWithoutDuplicatesAndKeepTheNamespace() {
    RecordSet records =
        evaluate(
            target -> {
              var a = target.feature("a");
              var b = target.feature("b");
              target.requires(
                  a,
                  "Old",
                  () -> {
                    target.requires(b.and(a), () -> target.instruction("INNER"));
                    target.register("r0");
                    target.instruction("OUTER");
                  });
              target.instruction("FREE");
            });
    assertThat(field(records, "INNER", "Predicates")).isEqualTo("[HasA, HasB]");
    assertThat(field(records, "INNER", "DecoderNamespace")).isEqualTo("\"Old\"");
    assertThat(field(records, "OUTER", "Predicates")).isEqualTo("[HasA]");
    assertThat(field(records, "FREE", "Predicates")).isEqualTo("[]");
  }

  @Test
  void scopesReachTheCoreApi() {
    RecordSet records =
        evaluate(
            target -> {
              Scope td = target.scope();
              var op = recordClass("Instruction");
              var a = target.feature("a");
              var b = target.feature("b");
              target.predicate("Small", "isSmall()");
              var pair = td.multiclass("Pair", m -> td.def("_x", op));
              target.requires(
                  a,
                  () -> {
                    td.def("OWN", op, recordClass("Requires").of(list(def("Small"), def("HasA"))));
                    td.defm("PAIR", pair);
                    td.foreach(
                        span(0, 1), i -> target.requires(b, () -> td.def(paste("LOOP", i), op)));
                    td.let(
                        string("AsmString"),
                        "x",
                        () -> target.requires(not(b), () -> td.def("LET", op)));
                  });
            });
    assertThat(field(records, "OWN", "Predicates")).isEqualTo("[HasA, Small]");
    assertThat(field(records, "PAIR_x", "Predicates")).isEqualTo("[HasA]");
    assertThat(needs(records, "LOOP1")).contains("Subtarget->hasB() / (all_of FeatureB)");
    assertThat(needs(records, "LET")).contains("!Subtarget->hasB() / (all_of (not FeatureB))");
  }

  @Test
  void refusesAGenerationThatWouldChangeARangeInUse() {
    assertThat(
            tagsOf(
                target -> {
                  target.requires(only(target.generation("a")), () -> {});
                  target.generation("b");
                }))
        .containsExactly("late-generation");
  }

  @Test
  void refusesWhatItCannotDefine() {
    assertThat(
            tagsOf(
                target -> {
                  var a = target.generation("a");
                  target.requires(between(target.generation("b"), a), () -> {});
                }))
        .containsExactly("empty-generation-range");
    assertThat(tagsOf(target -> target.feature("a,b"))).containsExactly("bad-subtarget-name");
    assertThat(tagsOf(target -> target.predicate(def("T")))).containsExactly("not-a-predicate");
    assertThat(tagsOf(target -> target.scope().multiclass("M", m -> target.feature("a"))))
        .containsExactly("not-at-top-level");
  }
}
