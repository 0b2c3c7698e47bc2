package dev.jtablegen.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Remembers what an execution generated, so that the next can remove what it no longer does. */
final class OutputList {
  private final Path file;

  OutputList(Path file) {
    this.file = file;
  }

  void replaceWith(List<Path> outputs) throws IOException {
    // Relative paths keep a copy of the project from deleting the files of the original.
    Path folder = Files.createDirectories(file.resolveSibling("."));
    Set<String> current = new TreeSet<>();
    outputs.forEach(output -> current.add(folder.relativize(output).toString()));
    for (String earlier : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      if (!current.contains(earlier)) {
        Files.deleteIfExists(folder.resolve(earlier).normalize());
      }
    }
    Files.write(file, current);
  }
}
