package dev.jtablegen.cli;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.driver.StagedFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Make rules of {@code -d}. A lone one covers every output; several cover an action each. */
final class DependencyFiles {
  private final Map<String, Set<String>> targetsByFile = new LinkedHashMap<>();

  DependencyFiles(List<ActionFlags> actions) {
    List<ActionFlags> asking = new ArrayList<>();
    for (ActionFlags action : actions) {
      if (action.get(RunFlag.DEPENDENCIES).isPresent()) {
        asking.add(action);
      }
    }
    for (ActionFlags action : asking) {
      Set<String> targets =
          targetsByFile.computeIfAbsent(
              action.get(RunFlag.DEPENDENCIES).orElseThrow(), file -> new LinkedHashSet<>());
      for (ActionFlags covered : asking.size() == 1 ? actions : List.of(action)) {
        covered.output().ifPresent(targets::add);
      }
      if (targets.isEmpty()) {
        throw CliProblem.MISSING_FLAG.refuse("-d", "-o");
      }
    }
  }

  boolean isEmpty() {
    return targetsByFile.isEmpty();
  }

  void write(Collection<String> dependencies, StagedFiles files, Console console)
      throws IOException {
    String separator = console.files().getSeparator();
    for (Map.Entry<String, Set<String>> file : targetsByFile.entrySet()) {
      String targets = words(file.getValue(), separator).substring(1);
      String rule = targets + ":" + words(dependencies, separator) + "\n";
      files.file(console.path(file.getKey())).write(Output.TEXT, rule);
    }
  }

  /** To Make a backslash is an escape, so on Windows the separator is written as a slash. */
  private static String words(Collection<String> paths, String separator) {
    StringBuilder words = new StringBuilder();
    for (String path : paths) {
      words
          .append(' ')
          .append(
              path.replace(separator, "/")
                  .replace(" ", "\\ ")
                  .replace("#", "\\#")
                  .replace("$", "$$"));
    }
    return words.toString();
  }
}
