package dev.jtablegen.processor;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * Keeps tables fresh under Gradle, which a processor cannot tell of more inputs. Gradle also runs a
 * task again when its output has changed, and it follows links. So the output gets a link to each
 * file that was read.
 */
final class GradleRebuilds {
  private GradleRebuilds() {}

  static boolean isRunning() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getClassName().startsWith("org.gradle.")));
  }

  /** Replaces the links of the build before. A folder gets none, as it may hold the output. */
  static void link(Path generated, List<Path> read) throws IOException {
    Path folder = generated.resolve("jtablegen-reads");
    for (File old : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      Files.delete(old.toPath());
    }
    List<Path> files = read.stream().filter(Files::isRegularFile).distinct().sorted().toList();
    for (int i = 0; i < files.size(); i++) {
      Files.createSymbolicLink(Files.createDirectories(folder).resolve("link" + i), files.get(i));
    }
  }
}
