package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of {@code llvm/lib/Target}. */
record LlvmTarget(Path source, String name) {
  private static final Pattern COMBINER = Pattern.compile("def (\\w+)\\s*:\\s*GICombiner<");

  static List<String> namesIn(Path source) throws IOException {
    try (Stream<Path> entries = Files.list(source.resolve("llvm/lib/Target"))) {
      return entries
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  Path folder() {
    return source.resolve("llvm/lib/Target").resolve(name);
  }

  List<Path> includePath() {
    return List.of(source.resolve("llvm/include"), folder(), source.resolve("llvm/lib/Target"));
  }

  Path mainFile() {
    return folder().resolve((name.equals("PowerPC") ? "PPC" : name) + ".td");
  }

  /** Some targets keep their combiners in a second file, which includes the main one. */
  Path fileWithCombiners() {
    Path second = folder().resolve(name + "GISel.td");
    return Files.exists(second) ? second : mainFile();
  }

  /** The flags that make {@code file} the input. */
  List<String> input(Path file) {
    return Stream.concat(includePath().stream().map(folder -> "-I" + folder), Stream.of("" + file))
        .toList();
  }

  /** The native actions that generate C++ from something that this target has. */
  List<String> generators() throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder())) {
      for (Path file : files.filter(path -> path.toString().endsWith(".td")).sorted().toList()) {
        text.append(Files.readString(file));
      }
    }
    List<String> actions = new ArrayList<>(List.of("-gen-register-info"));
    if (text.indexOf("RegisterBank<") >= 0) {
      actions.add("-gen-register-bank");
    }
    if (text.indexOf("GenericTable") >= 0) {
      actions.add("-gen-searchable-tables");
    }
    COMBINER
        .matcher(text)
        .results()
        .forEach(found -> actions.add("-gen-global-isel-combiner -combiners=" + found.group(1)));
    return actions;
  }
}
