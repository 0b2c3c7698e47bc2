package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;

import dev.jtablegen.processor.Workbench.Compiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor under Eclipse's compiler, which is given only what was saved, as in an IDE. */
@Tag("external")
class EclipseTest {
  private static final String TABLE = "td.table(\"Loads\", op).columns(CODE4, TEXT);";
  private static final String HELPED = ops("td.def(\"c\", op.of(\"z\", Helper.code()));" + TABLE);
  private static final String HELPER = "class Helper { static int code() { return %s; } }";
  private static final String THIRD_CODE = main("LoadsTable.rows().get(2).opcode()");

  @TempDir Path folder;
  private Workbench project;

  @BeforeEach
  void open() {
    project = new Workbench(folder.resolve("eclipse"), Compiler.ECLIPSE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"warp", "riscv"})
  void exampleIsGeneratedAsUnderJavac(String example) throws Exception {
    List<Path> sources = Workbench.example(example);
    Workbench javac = new Workbench(folder.resolve("javac"), Compiler.JAVAC);
    assertThat(javac.compile(sources)).isEmpty();
    assertThat(project.compile(sources)).isEmpty();
    assertThat(project.output()).isNotEmpty();
    assertThat(project.output()).isEqualTo(javac.output());
  }

  @Test
  void badPredicateNamesItsLineAndIsShownThere() throws Exception {
    String log = project.build(ops("td.defvar(\"v\", list(1, 2).filter(i -> i.asStr()));"));
    assertThat(log)
        .containsMatch(
            "ERROR in .*Ops.java \\(at line 8\\)\n.*\n.*\n.*Ops.java:8: .*\\[bad-predicate]");
  }

  @Test
  void mistakeInARecordHasAPlace() throws Exception {
    String log = project.build("\n@RecordClass record Op(\n@Width(-4) int n) {}");
    assertThat(log).containsMatch("ERROR in .*Op.java \\(at line 3\\)");
    assertThat(log).contains("Op.java:3: ");
  }

  @Test
  void importHasBindingsAndItsMistakesShowTheirLine() throws Exception {
    Path td = Files.createDirectories(project.folder().resolve("src/p")).resolve("Base.td");
    Files.writeString(td, "class Op<int n> { int N = n; }\ndef a : Op<1>;");
    String description =
        """
        @TableGen(imports = @Import("Base.td"), cpp = @Cpp(action = "print-records", file = "r.txt"))
        class Ops implements Description {
          public void describe(Scope td) { td.def("b", BaseTd.Op(BaseTd.a.get(BaseTd.N).add(6))); }
        }
        """;
    assertThat(project.build(description)).isEmpty();
    assertThat(Files.readString(project.generated().resolve("p/r.txt"))).contains("N = 7");

    Files.writeString(td, "\n\ndef a : Nope;");
    assertThat(project.build("class Other {}")).contains("Base.td:3:");
  }

  @Test
  void editOfAHelperAloneRenewsTheTable() throws Exception {
    assertThat(project.build(HELPED, HELPER.formatted(3), THIRD_CODE)).isEmpty();
    assertThat(project.build(HELPER.formatted(5))).isEmpty();
    assertThat(project.run()).isEqualTo("5");

    assertThat(project.build(HELPER.formatted(99))).containsMatch("Ops.java:8:.*\\[bits-overflow]");
    assertThat(project.run()).isEqualTo("5");
    assertThat(project.build(HELPER.formatted(7))).isEmpty();
    assertThat(project.run()).isEqualTo("7");
  }

  @Test
  void failureTurnsNoUseOfEarlierOutputRed() throws Exception {
    assertThat(project.build(HELPED, HELPER.formatted(3), THIRD_CODE)).isEmpty();
    Files.delete(project.classes().resolve("p/LoadsTable.class"));
    assertThat(project.build(HELPED, HELPER.formatted(99), THIRD_CODE)).contains("1 problem");
  }

  @Test
  void syntaxErrorElsewhereDoesNotStopIt() throws Exception {
    assertThat(project.build(ops(TABLE), "class Bad { int }")).doesNotContain("Ops.java");
    assertThat(project.output()).containsKey("p/LoadsTable.java");
  }

  @Test
  void oneAnnotatedTypeIsEvaluatedWithTheRest() throws Exception {
    String defs = "@Defs interface All { Op A = new Op(%d); }";
    assertThat(
            project.build(
                "@RecordClass record Op(@Width(4) int n) {}",
                "@Table(rows = Op.class) interface Loads {}",
                defs.formatted(1),
                main("LoadsTable.rows().get(0).n()")))
        .isEmpty();
    assertThat(project.build(defs.formatted(2))).isEmpty();
    assertThat(project.run()).isEqualTo("2");
  }

  @Test
  void optionsReachTheProcessor() throws Exception {
    assertThat(project.compile(project.save(ops("")), "-Ajtablegen.timeout=soon"))
        .contains("[bad-processor-option]");
  }
}
