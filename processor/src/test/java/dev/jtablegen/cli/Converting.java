package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Converts files of {@code src} and {@code lib} into the package {@code toy} under {@code out}. */
abstract class Converting {
  @TempDir Path folder;

  /** Changes a converted class as its maintainer would. */
  void edit(String name, String from, String to) throws IOException {
    assertThat(java(name)).contains(from);
    Files.writeString(source(name), java(name).replace(from, to));
  }

  Jtblgen convert(Path input, String... flags) {
    Jtblgen run = attempt(input, flags);
    assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
    return run;
  }

  Jtblgen attempt(Path input, String... flags) {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "convert",
                "-I",
                folder.resolve("src"),
                "-I",
                folder.resolve("lib"),
                "-package=toy",
                "-o",
                folder.resolve("out"),
                input));
    words.addAll(List.of(flags));
    return Jtblgen.run(words.toArray());
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Path source(String name) {
    return folder.resolve("out/toy/" + name + ".java");
  }

  String java(String name) throws IOException {
    return Files.readString(source(name));
  }

  List<String> classes() throws IOException {
    try (var files = Files.list(folder.resolve("out/toy"))) {
      return files.map(file -> file.getFileName().toString().replace(".java", "")).toList();
    }
  }
}
