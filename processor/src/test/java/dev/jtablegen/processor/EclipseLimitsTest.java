package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.cli.Jtblgen;
import dev.jtablegen.processor.Workbench.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Eclipse's compiler lays code out in its own way, and so meets a class file's limits elsewhere.
 */
@Tag("external")
class EclipseLimitsTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def Instructions : InstrInfo;
      def Big : Target { let InstructionSet = Instructions; }
      """;
  private static final String TABLES = "include \"llvm/TableGen/SearchableTable.td\"\n";

  @TempDir Path folder;

  private void compiles(String td, String... flags) throws IOException {
    Workbench project = new Workbench(folder, Compiler.ECLIPSE);
    List<Object> arguments = new ArrayList<>(List.of(flags));
    arguments.add(Files.writeString(folder.resolve("Big.td"), td));
    arguments.addAll(List.of("-lang=java", "-package=p", "-o", project.generated()));
    Jtblgen run = Jtblgen.run(arguments.toArray());
    assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
    List<Path> sources = Workbench.javaIn(project.generated());
    assertThat(sources).isNotEmpty();
    assertThat(project.compile(sources, "-proc:none")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2_400, 2_401, 3_000, 70_000})
  void enumerators(int count) throws IOException {
    compiles(
        TABLES
            + """
            class Kind<int n> { int Value = !mul(n, 0x100000001); }
            foreach i = 1...%d in def K#i : Kind<i>;
            def Kinds : GenericEnum { let FilterClass = "Kind"; let ValueField = "Value"; }
            """
                .formatted(count),
        "-gen-searchable-tables");
  }

  @Test
  void rows() throws IOException {
    compiles(
        TABLES
            + """
            class Row<int n> { bits<32> Key = !mul(n, 7919); string Name = "r" # n; bit Odd = !and(n, 1); }
            foreach i = 1...100000 in def : Row<i>;
            def Rows : GenericTable {
              let FilterClass = "Row"; let Fields = ["Key", "Name", "Odd"];
              let PrimaryKey = ["Key"]; let PrimaryKeyName = "byKey";
            }
            def byName : SearchIndex { let Table = Rows; let Key = ["Name"]; }
            """,
        "-gen-searchable-tables");
  }

  @Test
  void featuresAndProcessors() throws IOException {
    compiles(
        TARGET
            + """
            foreach i = 1...2400 in {
              def F#i : SubtargetFeature<"f"#i, "Has"#i, "true", "">;
              def : Processor<"p"#i, NoItineraries, [!cast<SubtargetFeature>("F"#i)]>;
            }
            """,
        "-gen-features");
  }

  @Test
  void registersClassesBanksAndSavedSets() throws IOException {
    compiles(
        TARGET
            + """
            foreach i = 1...65000 in def R#i : Register<"r"#i>;
            foreach i = 1...4096 in
              def C#i : RegisterClass<"Big", [i32], 32, (add !cast<Register>("R"#i))>;
            foreach i = 1...2048 in {
              def B#i : RegisterBank<"B"#i, [!cast<RegisterClass>("C"#i)]>;
              def S#i : CalleeSavedRegs<(add !cast<Register>("R"#i))>;
            }
            """,
        "-gen-register-info");
  }

  @Test
  void opcodes() throws IOException {
    compiles(
        TARGET
            + """
            foreach i = 1...50000 in def I#i : Instruction {
              let Namespace = "Big"; let OutOperandList = (outs); let InOperandList = (ins);
            }
            """,
        "-gen-opcodes");
  }

  @Test
  void intrinsics() throws IOException {
    compiles(
        """
        include "llvm/IR/Intrinsics.td"
        foreach i = 1...30000 in def int_big#i : Intrinsic<[llvm_i32_ty], [llvm_any_ty]>;
        """,
        "-gen-intrinsic-impl");
  }

  @Test
  void rules() throws IOException {
    compiles(
        TARGET
            + """
            include "llvm/Target/GlobalISel/Combine.td"
            foreach i = 1...3000 in
              def r#i : GICombineRule<(defs root:$d), (match (G_MUL $d, $x, i)), (apply (G_ADD $d, $x, $x))>;
            def All : GICombiner<"All", !foreach(i, !range(1, 3001), !cast<GICombine>("r"#i))>;
            """,
        "-gen-global-isel-combiner",
        "-combiners=All");
  }
}
