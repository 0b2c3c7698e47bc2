package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
  /** A rehearsal that fails early breaks nothing, and so would slow every start unnoticed. */
  @Test
  void everyActionSucceeds(@TempDir Path folder) throws IOException {
    for (List<String> command : Rehearsal.commands(folder)) {
      Jtblgen run = Jtblgen.run(command.toArray());
      assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
    }
  }
}
