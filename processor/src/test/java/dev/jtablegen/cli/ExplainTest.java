package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

final class ExplainTest {
  private static final String TD =
      """
      class Base<int n> { int Size = n; int Bytes = !mul(Size, 4); bits<4> Inst = 0; }
      class Op : Base<2> { let Inst{1...0} = 3; }
      multiclass M { def _a : Op { let Inst{2...1} = 0b10; } }
      let Bytes = 1 in
      defm ADD : M;
      """;

  @Test
  void explainsEveryField() {
    assertThat(Jtblgen.withInput(TD, "explain", "-", "ADD_a").out())
        .isEqualTo(
            """
        def ADD_a : Op
          defined at <stdin>:3
          instantiated by the defm at <stdin>:5

        Size = 2
          set by the declaration of class Base at <stdin>:1

        Bytes = 1
          set by the enclosing let at <stdin>:4
          overrides 8, set by the declaration of class Base at <stdin>:1

        Inst = { 0, 1, 0, 1 }
          {2...1} = { 1, 0 }, set by the let at <stdin>:3
          keeps bits {0} of {1...0} = 3, set by the let of class Op at <stdin>:2
          keeps bits {3} of { 0, 0, 0, 0 }, set by the declaration of class Base at <stdin>:1
        """);
  }

  @Test
  void explainsOneFieldWithWhatItIsComputedFrom() {
    String out = Jtblgen.withInput(TD, "explain", "-", "ADD_a", "Bytes").out();
    assertThat(out).contains("    | let Bytes = 1 in\n");
    assertThat(out)
        .contains(
            """
            computed from Size
            inherited from Base at <stdin>:2
            inherited from Op at <stdin>:3

        Size = 2
        """);
    assertThat(out).doesNotContain("\nInst");
  }

  @Test
  void suggestsNames() {
    Jtblgen def = Jtblgen.withInput(TD, "explain", "-", "ADD_b");
    assertThat(def.status()).isEqualTo(1);
    assertThat(def.err()).contains("did you mean 'ADD_a'?");
    assertThat(Jtblgen.withInput(TD, "explain", "-", "ADD_a", "Byte").err())
        .contains("did you mean 'Bytes'?");
  }
}
