package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DiffTest {
  private static final String TARGET =
      """
      def Gen2 : SubtargetFeature<"gen2", "Gen2", "true", "">;
      def Gen3 : SubtargetFeature<"gen3", "Gen3", "true", "", [Gen2]>;
      def Gen2Plus : Predicate<"gen() >= 2">, AssemblerPredicate<(all_of Gen2)>;
      def Gen2Only : Predicate<"gen() == 2">, AssemblerPredicate<(all_of Gen2, (not Gen3))>;
      def Small : Predicate<"isSmall()">;
      def : ProcessorModel<"w1", NoSchedModel, []>;
      def : ProcessorModel<"w2", NoSchedModel, [Gen2]>;
      def : ProcessorModel<"w3", NoSchedModel, [Gen3]>;
      def MAD : Instruction { let Predicates = [Gen2Plus]; }
      def PACK : Instruction { let Predicates = [Small, Gen2Plus]; let DecoderNamespace = "A"; }
      """;

  @TempDir Path folder;

  private Path write(String side, String td) throws IOException {
    Path own = Files.createDirectories(folder.resolve(side));
    Files.writeString(own.resolve("Part.td"), td);
    return Files.writeString(
        own.resolve("Main.td"), "include \"llvm/Target/Target.td\"\ninclude \"Part.td\"");
  }

  private Jtblgen diff(String before, String after) throws IOException {
    return Jtblgen.run(
        "diff", write("old", before), write("new", after), "-I", folder.resolve("old"));
  }

  @Test
  void renumberingAnonymousRecordsIsNoChange() throws IOException {
    String classes =
        "class C<int n> { int N = n; string Own = NAME; } multiclass M { def _a : C<3>; }";
    String a = "def : C<1>; def X { C Ref = C<2>; }";
    String b = "defm : M;";
    assertThat(diff(classes + a + b, classes + b + a)).isEqualTo(new Jtblgen(0, "", ""));
  }

  @Test
  void listsRecordsThatCameWentAndChanged() throws IOException {
    Jtblgen result =
        diff(
            "class C<int n> { int N = n; } def Gone; def X { int A = 1; int B = 2; C Ref = C<1>; }",
            "class C<int n> { int N = n; } class D; def X { int A = 3; bit E = 0; C Ref = C<2>; }");
    assertThat(result.status()).isEqualTo(1);
    assertThat(
            result
                .out()
                .replaceAll("anonymous_\\d+", "anonymous")
                .replace(folder.resolve("new").resolve("Part.td").toString(), "Part.td"))
        .isEqualTo(
            """
            Records:
            + class D
            ~ def X
                - int B = 2
                A: 1 -> 3
                + bit E = 0
                Ref: an anonymous record changed in anonymous
            - def Gone
            ~ def anonymous : C at Part.td:1
                N: 1 -> 2

            Availability: no change
            """);
  }

  @Test
  void pairsAChangedPatternWithItsOldSelfAmongNewOnes() throws IOException {
    String classes =
        """
        class P<dag from, dag to> { dag From = from; dag To = to; int Cost = 0; }
        class Slow; def R; def plus; def minus; def times; def ADD; def ADDU; def SUB; def MUL;
        """;
    String add = "def : P<(plus R:$a, R:$b), (ADD R:$a, R:$b)>;";
    String sub = "def : P<(minus R:$a, R:$b), (SUB R:$a, R:$b)>";
    String mul = "def : P<(times R:$a, R:$b), (MUL R:$a, R:$b)>;";
    Jtblgen result =
        diff(
            classes + add + sub + ";",
            classes + mul + sub + ", Slow { let Cost = 2; }" + add.replace("ADD", "ADDU"));
    assertThat(result.out().replaceAll("_\\d+| at .*", ""))
        .startsWith(
            """
            Records:
            + def anonymous : P
            ~ def anonymous : P, Slow
                anonymous : P -> anonymous : P, Slow
                Cost: 0 -> 2
            ~ def anonymous : P
                To: (ADD R:$a, R:$b) -> (ADDU R:$a, R:$b)

            """);
  }

  @Test
  void renamingAPredicateChangesNoAvailability() throws IOException {
    Jtblgen result =
        diff(
            TARGET,
            TARGET
                .replace("Gen2Plus", "NotGen1")
                .replace("def Small", "def Tiny")
                .replace("[Small", "[Tiny"));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).endsWith("Availability: no change\n");
  }

  @Test
  void showsTheProcessorsThatAnInstructionGainsAndLoses() throws IOException {
    String narrower = TARGET.replace("Gen2Plus]", "Gen2Only]").replace("\"A\"", "\"B\"");
    assertThat(diff(TARGET, narrower).out())
        .endsWith(
            """
        Availability:
        MAD loses w3
        PACK loses w3 (depended on isSmall())
        PACK moves from decoder namespace "A" to "B"
        """);
    assertThat(
            diff(
                    TARGET,
                    TARGET
                        .replace("\"w1\", NoSchedModel, []", "\"w1\", NoSchedModel, [Gen2]")
                        .replace("w3", "w4"))
                .out())
        .endsWith(
            """
        Availability:
        - processor w3
        + processor w4
        MAD gains w1
        PACK may gain w1 (now depends on isSmall())
        """);
  }

  @Test
  void troubleIsStatusTwo() throws IOException {
    assertThat(diff("def X;", "def X : Missing;").status()).isEqualTo(2);
    assertThat(Jtblgen.run("diff", write("old", "")).status()).isEqualTo(2);
    assertThat(Jtblgen.run("diff", write("old", ""), folder.resolve("none.td")).status())
        .isEqualTo(2);
    assertThat(Jtblgen.run("diff", "a.td", "b.td", "-o", "c").tags())
        .containsExactly("unsupported-flag");
  }
}
