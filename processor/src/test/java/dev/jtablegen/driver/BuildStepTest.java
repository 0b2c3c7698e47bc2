package dev.jtablegen.driver;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.eval.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clean-up after each execution of the Maven plugin's goal {@code generate}. */
class BuildStepTest {
  @TempDir Path folder;
  private final List<Path> done = new ArrayList<>();

  /** Each file holds the name of the execution. */
  private void execute(String id, String... outputs) throws IOException {
    Path input = Files.writeString(folder.resolve(id + ".td"), "");
    Path list = folder.resolve("lists/" + id + ".outputs");
    var settings =
        new Settings(List.of(), List.of(), Set.of(), Limits.DEFAULT, LlvmSettings.DEFAULT);
    try (StagedFiles files = new StagedFiles(true)) {
      for (String name : outputs) {
        files.file(folder.resolve("out/" + name)).write(Output.TEXT, id);
      }
      new OutputLedger(files, input, settings).commit(list, done);
    }
    done.add(list);
  }

  private List<String> outputs() {
    return List.of(folder.resolve("out").toFile().list());
  }

  @Test
  void removesWhatItNoLongerWritesUnlessThatWasEdited() throws IOException {
    execute("one", "kept", "dropped", "edited");
    Files.writeString(folder.resolve("out/edited"), "mine");
    Files.writeString(folder.resolve("out/foreign"), "mine");
    done.clear();
    execute("one", "kept");
    assertThat(outputs()).containsExactly("kept", "edited", "foreign");
  }

  @Test
  void keepsAFileThatMovedToAnotherExecution() throws IOException {
    execute("one", "moved");
    done.clear();
    execute("two", "moved");
    execute("one", "other");
    assertThat(outputs()).containsExactly("moved", "other");
  }

  @Test
  void refusesTwoContentsForOneFileInABuild() throws IOException {
    execute("one", "same");
    var refusal = assertThrows(DiagnosticException.class, () -> execute("two", "same"));
    assertThat(refusal.diagnostic().tag()).isEqualTo("output-clash");
    assertThat(Files.readString(folder.resolve("out/same"))).isEqualTo("one");
  }
}
