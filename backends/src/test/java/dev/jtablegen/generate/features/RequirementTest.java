package dev.jtablegen.generate.features;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.RecordSet;
import org.junit.jupiter.api.Test;

final class RequirementTest {
  private final RecordSet records =
      BackendTester.records(
          Samples.TARGET
              + """
              def AsmWide : Predicate<"true">, AssemblerPredicate<(all_of Wide)>;
              def OLD : Op, Requires<[IsGen1]>;
              def NEW : Op, Requires<[IsGen2]>;
              def DOT : Op, Requires<[HasDot, Small, AsmWide]>;
              """);
  private final Subtargets subtargets = new Subtargets(records);

  private Requirement of(String instruction) {
    return subtargets.requirementOf(records.findDef(instruction).orElseThrow());
  }

  @Test
  void theAssemblerAndTheCompilerEachSeeTheirOwnConditions() {
    assertThat(of("DOT").forAssembler().formula().toString()).isEqualTo("dot && wide-2.0");
    assertThat(of("DOT").forCompiler().formula().toString())
        .isEqualTo("dot && optimizesForSize(MF)");
  }

  @Test
  void comparisonsFollowWhatFeaturesImply() {
    assertThat(of("DOT").implies(of("NEW"))).isTrue();
    assertThat(of("NEW").implies(of("DOT"))).isFalse();
    assertThat(of("DOT").canHoldWith(of("NEW"))).isTrue();
    assertThat(of("DOT").canHoldWith(of("OLD"))).isFalse();
  }
}
