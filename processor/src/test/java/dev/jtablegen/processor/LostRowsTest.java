package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;

import dev.jtablegen.cli.Jtblgen;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instance of a table's class is a row, or an error says why not. */
class LostRowsTest {
  private static final String OP = "@RecordClass record Op(int opcode) {}";
  private static final String LOADS = "@Defs interface Loads { Op LOAD = new Op(1); }";
  private static final String TABLE = "@Table(rows = Op.class) interface Ops {}";
  private static final String STORES = "@Defs interface Stores { Op STORE = new Op(2); }";

  private static String description(String statements, String members) {
    return "@TableGen class All implements Description { public void describe(Scope td) { %s } %s }"
        .formatted(statements, members);
  }

  @Test
  void forgottenAnnotation() {
    Build.of(OP, LOADS, TABLE, "class Stores { static Op[] ALL = {new Op(2)}; } // here")
        .failsWith("missing-defs");
  }

  @Test
  void defsNestedInADescription() {
    Build.of(OP, LOADS, TABLE + " // here", description("", STORES)).failsWith("split-table");
  }

  @Test
  void defsAfterAFilteredTable() {
    String table = "@Table(rows = Op.class, where = \"opcode\") interface Ops {} // here";
    Build.of(OP, LOADS, table, description("td.include(Loads.class, Ops.class);", STORES))
        .failsWith("late-row");
  }

  @Test
  void ownAnnotationAddsRows() throws Exception {
    String own =
        """
        @Expands(Extra.Expansion.class)
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
        @interface Extra {
          final class Expansion implements Expander<Extra> {
            public void expand(Extra extra, Class<?> type, Scope td) {
              td.def("EXTRA", td.classOf(Op.class).of(7));
            }
          }
        }
        """;
    Build build = Build.of(OP, TABLE, own, "@Extra interface More {}", main("OpsTable.rows()"));
    assertThat(build.with("-Xlint:-processing").run()).isEqualTo("[Row[opcode=7]]");
  }

  @Test
  void enumInAnotherPackage() {
    Build.of(
            "package a; @dev.jtablegen.RecordClass public interface Coded { int code(); }",
            "package b; enum Far implements a.Coded { ONE; public int code() { return 1; } }",
            "@Table(rows = a.Coded.class) interface Codes {} // here")
        .failsWith("split-table");
  }

  @Test
  void fluentTableOverTheClass() {
    String table =
        "td.include(Loads.class); td.table(\"T\", td.classOf(Op.class)%s).columns(Td.integer(\"opcode\"));";
    for (String rows : new String[] {"", ".instances()"}) {
      Build.of(OP, LOADS, STORES, description(table.formatted(rows), "") + " // here")
          .failsWith("split-table");
    }
  }

  @Test
  void aliasesPrivateFieldsAndOtherTablesAreNoLoss() throws Exception {
    String uses =
        "class Uses { static final List<Op> SOME = List.of(Loads.LOAD); private static Op own = new Op(9); }";
    String other = description("", STORES + " @Table(rows = Op.class) interface Others {}");
    String both = main("OpsTable.rows() + \" \" + OthersTable.rows()");
    assertThat(Build.of(OP, LOADS, TABLE, uses, other, both).run())
        .isEqualTo("[Row[opcode=1]] [Row[opcode=2]]");
  }

  @Test
  void commandLineLooksBesideItsInput(@TempDir Path folder) throws Exception {
    String imports = "import dev.jtablegen.*; ";
    Path input = Files.writeString(folder.resolve("Ops.java"), imports + OP + LOADS + TABLE);
    assertThat(Jtblgen.run(input).tags()).isEmpty();
    Files.writeString(folder.resolve("Stores.java"), imports + STORES);
    assertThat(Jtblgen.run(input).tags()).containsExactly("split-table");
  }
}
