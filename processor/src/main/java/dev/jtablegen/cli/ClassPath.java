package dev.jtablegen.cli;

import dev.jtablegen.driver.Backends;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jars and folders after {@code --class-path}. */
record ClassPath(List<Path> entries) {

  /** Is read ahead of the other flags, since it decides which actions there are. */
  static ClassPath from(List<Argument> arguments) {
    List<Path> entries = new ArrayList<>();
    for (Argument argument : arguments) {
      if (argument.name().equals(Flag.CLASS_PATH.spelling)) {
        for (String entry : argument.requireValue().split(File.pathSeparator, -1)) {
          if (!Files.exists(Path.of(entry))) {
            throw CliProblem.BAD_FLAG_VALUE.refuse(
                argument.name(), "jars and folders that exist", entry);
          }
          entries.add(Path.of(entry));
        }
      }
    }
    return new ClassPath(entries);
  }

  /** Sees JTableGen's classes, and then those of the entries. */
  ClassLoader loader() {
    ClassLoader own = ClassPath.class.getClassLoader();
    return entries.isEmpty() ? own : Backends.loaderOver(entries);
  }
}
