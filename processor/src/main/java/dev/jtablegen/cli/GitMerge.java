package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.convert.ConvertProblem;
import dev.jtablegen.driver.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Has git merge two changes to one text. It needs no repository. */
final class GitMerge {
  /** Up to this, git's exit status counts the conflicts. */
  private static final int MAX_CONFLICTS = 127;

  private GitMerge() {}

  /**
   * The bytes of {@code file} with the change from {@code before} to {@code after}, and any
   * markers.
   */
  static byte[] merge(Path file, String before, String after) throws IOException {
    byte[] yours = Files.readAllBytes(file);
    String lineEnd = new String(yours, UTF_8).contains("\r\n") ? "\r\n" : "\n";
    try (TemporaryFolder temporary = new TemporaryFolder()) {
      Path folder = temporary.path();
      Path merged = Files.write(folder.resolve("yours"), yours);
      Files.writeString(folder.resolve("old"), before.replace("\n", lineEnd));
      Files.writeString(folder.resolve("upstream"), after.replace("\n", lineEnd));
      Process git =
          new ProcessBuilder("git", "merge-file", "yours", "old", "upstream")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
      String said = new String(git.getInputStream().readAllBytes(), UTF_8);
      int status = git.onExit().join().exitValue();
      if (status < 0 || status > MAX_CONFLICTS) {
        throw ConvertProblem.MERGE_FAILED.refuse(file, said.strip());
      }
      return Files.readAllBytes(merged);
    } catch (IOException e) {
      throw ConvertProblem.MERGE_FAILED.refuse(file, String.valueOf(e.getMessage()));
    }
  }
}
