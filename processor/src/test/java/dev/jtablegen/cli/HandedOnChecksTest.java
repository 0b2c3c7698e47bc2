package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Descriptions in Java, whose C++ the llvm-tblgen of another release writes. */
@Tag("external")
final class HandedOnChecksTest {
  private static final String ANY =
      ".rule(\"any\", (d, x, y) -> match(G_MUL.of(d, x, y)).when(\"f\").run(\"g\"))";
  private static final String ONE =
      ".rule(\"one\", (d, x) -> match(G_MUL.of(d, x, imm(1))).replace(d, x))";

  @TempDir Path folder;

  @Test
  void anOrderThatLlvmKeepsIsHandedOn() throws IOException {
    assertThat(combine(ONE + ANY).err()).isEmpty();
    assertThat(Files.readString(folder.resolve("Toy.inc")))
        .containsMatch("(?s)Rule #0: one.*Rule #1: any");
  }

  @Test
  void anOrderThatLlvmChangesIsAnError() throws IOException {
    expect(combine(ANY + ONE), "Toy.java:9:.*error: 'any' is listed before 'one'.*order-not-kept");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          match(G_MUL.of(d, x, y)).apply(G_SHL.of(d, x, y))                              | new G_SHL the root's NoUWrap, NoSWrap;
          match(G_MUL.of(d, x, y).without(NO_U_WRAP)).apply(G_SHL.of(d, x, y))           | the root's NoSWrap;
          match(G_MUL.of(d, x, y).as(i)).apply(G_SHL.of(d, x, y).withFlagsOf(i).without(NO_S_WRAP)) | the root's NoSWrap;
          match(G_FSUB.of(d, x, y)).apply(G_FADD.of(d, x, y))                            | the root's FmNoNans
          match(G_MUL.of(d, x, y).as(i)).apply(G_SHL.of(d, x, y).withFlagsOf(i))         |
          match(G_MUL.of(d, x, y).without(NO_U_WRAP)).apply(G_SHL.of(d, x, y).with(NO_S_WRAP)) |
          match(G_MUL.of(d, x, y)).apply(G_AND.of(d, x, y))                              |
          match(G_AND.of(d, x, y)).apply(G_MUL.of(d, x, y))                              |
          match(G_MUL.of(d, x, y)).apply(Generic.named("MUL").of(d, x, y))               | without HasM
          match(G_AND.of(d, x, imm(1)).eitherOrder()).when("f", x).replace(d, x)         | a rule for each order
          match(G_AND.of(d, x, imm(1)).eitherOrder()).when("f", d).replace(d, x)         |
          """)
  void aRuleIsHandedOnOnlyIfItKeepsItsMeaning(String rule, @Nullable String change)
      throws IOException {
    Jtblgen run = combine(".rule(\"r\", (d, x, y, i) -> " + rule + ")");
    expect(run, change == null ? null : "Toy.java:9:.*error: .*" + change + ".*rule-not-kept");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          key("find", unit).returnRange().index("byName", name) |
          key("find", unit)                                     | error: .*duplicate-key
          key("find", name).index("byUnit", unit).returnRange() | error: .*'byUnit'.*range-not-kept
          """)
  void aTableIsHandedOnOnlyIfItsLookupsFindEveryRow(String lookups, @Nullable String error)
      throws IOException {
    String table =
        """
        var unit = Td.bits(8, "unit"); var name = Td.bits(8, "name");
        var row = td.recordClass("Row", unit, name);
        td.def("A", row.of(1, 1)); td.def("B", row.of(1, 2));
        td.table("Rows", row.instances()).columns(unit, name).
        """;
    expect(generate(table + lookups, "-gen-searchable-tables"), error);
  }

  @Test
  void registersAndIntrinsicsAreCheckedButNewPropertiesAreLeftToLlvm() throws IOException {
    Files.writeString(
        folder.resolve("Calls.td"),
        """
        include "llvm/IR/Intrinsics.td"
        def int_toy : Intrinsic<[], [llvm_i32_ty], [NoCapture<ArgIndex<0>>]>;
        """);
    expect(generate("td.include(\"Calls.td\")", "-gen-intrinsic-impl"), "attribute-type");
    Files.writeString(
        folder.resolve("Calls.td"),
        """
        include "llvm/IR/Intrinsics.td"
        def IntrNew : IntrinsicProperty;
        def int_toy : Intrinsic<[], [], [IntrNew]>;
        """);
    assertThat(generate("td.include(\"Calls.td\")", "-gen-intrinsic-impl").tags())
        .containsExactly("llvm-tblgen");
    String registers = "Target.of(td, \"Toy\").registers(\"r\", 4, ValueType.I32)";
    expect(generate(registers, "-gen-register-info"), null);
    Files.writeString(
        folder.resolve("Sets.td"), "def Loop : RegisterClass<\"Toy\", [i32], 32, (add R0, Loop)>;");
    assertThat(generate(registers + "; td.include(\"Sets.td\")", "-gen-register-info").tags())
        .containsExactly("set-cycle");
  }

  private void expect(Jtblgen run, @Nullable String error) {
    assertThat(run.err()).containsMatch(error == null ? "\\A\\z" : error);
    assertThat(Files.exists(folder.resolve("Toy.inc"))).isEqualTo(error == null);
  }

  private Jtblgen combine(String rules) throws IOException {
    return generate(
        """
        var toy = Target.of(td, "Toy");
        toy.requires(toy.feature("m"), () -> toy.instruction("MUL").out("d").in("a", "b"));
        toy.combiner("C")"""
            + rules,
        "-gen-global-isel-combiner",
        "-combiners=C");
  }

  private Jtblgen generate(String body, String... action) throws IOException {
    Path description =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
            import static dev.jtablegen.target.Flag.*;
            import static dev.jtablegen.target.Generic.*;
            import static dev.jtablegen.target.Rule.*;
            import dev.jtablegen.*; import dev.jtablegen.target.*;
            @TableGen class Toy implements Description {
              public void describe(Scope td) {
                %s;
              }
            }
            """
                .formatted(body));
    String llvm = System.getenv("LLVM22_PREFIX");
    List<Object> arguments = new ArrayList<>(List.of(action));
    arguments.addAll(
        List.of("-o", folder.resolve("Toy.inc"), "-I", folder, "-I", llvm + "/include"));
    arguments.addAll(List.of("--llvm-tblgen=" + llvm + "/bin/llvm-tblgen", description));
    return Jtblgen.run(arguments.toArray());
  }
}
