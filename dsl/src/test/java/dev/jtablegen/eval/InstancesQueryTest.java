package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class InstancesQueryTest {
  @Test
  void aPatternFindsOldAndNewDefsInNumericOrder() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Reg;
        def R10 : Reg; def F1 : Reg; def R2 : Reg;
        def First { list<Reg> Some = !instances<Reg>("^R"); }
        def Second { list<Reg> All = !instances<Reg>(); }
        def R9 : Reg; def F0 : Reg;
        def Third { list<Reg> Some = !instances<Reg>("^R"); list<Reg> All = !instances<Reg>(); }
        """);
    assertThat(evaluated.get("First.Some")).isEqualTo("[R2, R10]");
    assertThat(evaluated.get("Second.All")).isEqualTo("[F1, R2, R10]");
    assertThat(evaluated.get("Third.Some")).isEqualTo("[R2, R9, R10]");
    assertThat(evaluated.get("Third.All")).isEqualTo("[F0, F1, R2, R9, R10]");
  }
}
