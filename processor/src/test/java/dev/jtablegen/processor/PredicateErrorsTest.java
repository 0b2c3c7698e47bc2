package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.processor.Build.Shown;
import org.junit.jupiter.api.Test;

/** Each mistake is a compile error through the vocabulary, and as in .td through the core API. */
final class PredicateErrorsTest {
  private static Build warp(String statements, String... others) {
    String description =
        """
        import dev.jtablegen.target.*;
        import static dev.jtablegen.target.Condition.*;
        @TableGen final class Warp implements Description {
          static final RecClass PREDICATE = recordClass("Predicate"), REQUIRES = recordClass("Requires"), ASSEMBLER = recordClass("AssemblerPredicate");
          static final RecListField PREDICATES = recList(PREDICATE, "Predicates");
          @Override public void describe(Scope td) {
            var target = Target.of(td, "Warp");
            var gen2 = target.feature("gen2");
            var dot = target.feature("dot").implies(gen2);
            var op = td.recordClass(recordClass("Op")).extend(recordClass("Instruction"))
                .let(dag("OutOperandList"), def("outs").of()).let(dag("InOperandList"), def("ins").of());
            var isGen2 = td.def("IsGen2", PREDICATE.of("Subtarget->hasGen2()"), ASSEMBLER.of(def("all_of").of(gen2)));
            var canDot = td.def("CanDot", PREDICATE.of("Subtarget->hasDot()"), ASSEMBLER.of(def("all_of").of(dot)));
        """
            + statements
            + "\n}}";
    return others.length == 0 ? Build.of(description) : Build.of(description, others[0]);
  }

  @Test
  void soundTargetGetsItsFeatureSet() throws ReflectiveOperationException {
    String uses =
        Build.main(
            "WarpFeatures.isAvailable(WarpOpcodes.DOT4, WarpFeatures.parse(\"w2\", \"-gen2\")) + \" \" + WarpFeatures.isAvailable(WarpOpcodes.DOT4, WarpFeatures.parse(\"w2\", \"\"))");
    Build build =
        warp(
            """
        target.processor("w2", dot);
        target.requires(gen2, () -> target.requires(dot, () -> target.instruction("DOT4")));
        td.let(PREDICATES, list(isGen2), () -> td.let(PREDICATES, list(canDot), () -> td.def("MAD", op)));
        """,
            uses);
    assertThat(build.run()).isEqualTo("false true");
  }

  @Test
  void scopesThatContradictEachOtherByImplication() {
    Shown error =
        warp("""
        target.requires(dot, () -> {
          target.requires(not(gen2), () -> { // here
            target.instruction("DOT4");
            target.instruction("DOT8");
          });
        });
        """)
            .failsWith("never-holds");
    assertThat(error.message()).contains("'DOT4' and 'DOT8'");
  }

  @Test
  void conditionThatNeverHolds() {
    warp("target.requires(not(gen2.or(not(dot))), () -> {}); // here").failsWith("never-holds");
  }

  @Test
  void contradictoryRequires() {
    warp("""
        var isGen1 = td.def("IsGen1", PREDICATE.of("!Subtarget->hasGen2()"));
        td.def("DOT4", op, REQUIRES.of(list(isGen2, isGen1))); // here
        """)
        .warnsOf("never-holds");
  }

  @Test
  void instructionOnNoProcessorIsOnlyAWarning() {
    warp("""
        target.processor("w2", gen2);
        target.requires(dot, () ->
            target.instruction("DOT4")); // here
        """)
        .warnsOf("on-no-processor");
  }

  @Test
  void duplicateFeatureName() {
    warp("target.feature(\"dot\"); // here").failsWith("duplicate-feature-name");
  }

  @Test
  void featureListedTwice() {
    warp("target.processor(\"w2\", dot, gen2, dot); // here").failsWith("feature-listed-twice");
    warp("td.def(recordClass(\"ProcessorModel\").of(\"w2\", def(\"NoSchedModel\"), list(def(\"FeatureDot\"), dot))); // here")
        .warnsOf("feature-listed-twice");
  }

  @Test
  void featureThatImpliesItself() {
    warp("var loop = target.feature(\"loop\");\n loop.implies(loop); // here")
        .failsWith("implication-cycle");
  }

  @Test
  void malformedAssemblerPredicates() {
    for (String dag :
        new String[] {"def(\"all_of\").of(gen2, canDot)", "def(\"and\").of(gen2, dot)"}) {
      warp("td.def(\"Both\", PREDICATE.of(\"both()\"), ASSEMBLER.of(" + dag + ")); // here")
          .failsWith("bad-assembler-predicate");
    }
  }

  @Test
  void conditionAndAssemblerPredicateThatDisagree() {
    warp("td.def(\"NoDot\", PREDICATE.of(\"!Subtarget->hasDot()\"), ASSEMBLER.of(def(\"all_of\").of(dot))); // here")
        .warnsOf("conditions-disagree");
  }

  @Test
  void letThatOverridesRequires() {
    Shown warning =
        warp("""
        td.let(PREDICATES, list(isGen2), () -> // here
            td.def("DOT4", op, REQUIRES.of(list(canDot))));
        """)
            .warnsOf("lost-predicate");
    assertThat(warning.message()).contains("'DOT4' loses 'CanDot'");
  }

  @Test
  void letThatOverridesAScope() {
    warp("""
        target.requires(dot, () ->
            td.let(PREDICATES, list(isGen2), () -> // here
                target.instruction("DOT4")));
        """)
        .failsWith("lost-predicate");
  }

  @Test
  void letThatOverridesAMulticlass() {
    warp("""
        var mul = td.multiclass("Mul", m -> td.let(PREDICATES, list(canDot), () -> td.def("_dot", op)));
        td.let(PREDICATES, list(isGen2), () -> // here
            td.defm("MUL", mul));
        """)
        .warnsOf("lost-predicate");
  }

  @Test
  void letThatOverridesAComputedList() {
    warp("""
        var gate = rec(PREDICATE, "SubtargetPredicate");
        var gated = td.recordClass(recordClass("Gated")).extend(op).field(gate, isGen2).let(PREDICATES, list(gate));
        td.let(gate, canDot, () -> td.def("DOT4", gated)
            .let(PREDICATES, list(isGen2))); // here
        """)
        .warnsOf("lost-predicate");
  }

  @Test
  void letThatOverridesThePseudosList() {
    warp("""
        var pseudo = td.def("DOT4", op, REQUIRES.of(list(canDot)));
        var encoding = td.recordClass(recordClass("Encoding"), c -> {
          var of = c.param(rec(op, "pseudo"));
          c.extend(op);
          c.let(PREDICATES, of.get(PREDICATES));
        });
        td.let(PREDICATES, list(isGen2), () -> // here
            td.def("DOT4_gen2", encoding.of(pseudo)));
        """)
        .warnsOf("lost-predicate");
  }
}
