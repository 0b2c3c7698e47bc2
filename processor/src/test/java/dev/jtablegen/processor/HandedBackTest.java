package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;

import dev.jtablegen.processor.Workbench.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds that compile the folder of generated sources along with the user's. */
class HandedBackTest {
  private static final String TABLE = "td.table(\"Loads\", op).columns(CODE4, TEXT);";

  @TempDir Path folder;

  @Test
  void underJavac() throws Exception {
    check(new Workbench(folder, Compiler.JAVAC));
  }

  @Test
  @Tag("external")
  void underEclipse() throws Exception {
    check(new Workbench(folder, Compiler.ECLIPSE));
  }

  private void check(Workbench project) throws Exception {
    assertThat(project.build(ops(TABLE), main("LoadsTable.rows().size()"))).isEmpty();
    assertThat(buildAll(project)).isEmpty();

    project.save(ops("td.def(\"c\", op.of(\"z\", 3));" + TABLE));
    assertThat(buildAll(project)).containsMatch("p/LoadsTable.java.*\\[handed-back]");
    assertThat(buildAll(project)).isEmpty();
    assertThat(project.run()).isEqualTo("3");

    Path table = project.generated().resolve("p/LoadsTable.java");
    String edited = Files.readString(table) + "// mine";
    Files.writeString(table, edited);
    assertThat(buildAll(project)).contains("[cannot-generate]");
    assertThat(Files.readString(table)).isEqualTo(edited);
  }

  @Test
  void tableThatIsNoLongerGeneratedGoes() throws Exception {
    Workbench project = new Workbench(folder, Compiler.JAVAC);
    assertThat(project.build(ops(TABLE))).isEmpty();
    project.save(ops(""), main("LoadsTable.rows()"));
    assertThat(buildAll(project)).contains("[no-longer-generated]");
    assertThat(project.output()).isEmpty();
  }

  private String buildAll(Workbench project) throws IOException {
    return project.compile(Workbench.javaIn(folder));
  }
}
