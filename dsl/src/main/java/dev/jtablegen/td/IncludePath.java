package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds included files in each directory of the path, and failing that in the prelude. Each is read
 * once.
 */
final class IncludePath {
  private static final String PRELUDE_RESOURCES = "/dev/jtablegen/prelude/";

  private final List<Path> directories;
  private final Map<String, SourceFile> found = new HashMap<>();
  final SortedSet<String> dependencies = new TreeSet<>();

  IncludePath(List<Path> directories) {
    this.directories = List.copyOf(directories);
  }

  /** The file that {@code include "name"} means; throws a diagnostic if there is none. */
  SourceFile find(Location at, String name) {
    SourceFile file = found.get(name);
    if (file == null) {
      File path = search(name, directories);
      if (path == null) {
        file = fromPrelude(at, name);
        requireDirectories(at, name);
      } else {
        file = load(at, path);
        dependencies.add(file.name());
      }
      found.put(name, file);
    }
    return file;
  }

  static @Nullable File search(String name, List<Path> directories) {
    File asNamed = new File(name);
    boolean isFirst = asNamed.isAbsolute() || !directories.contains(TdReader.WORKING_DIRECTORY);
    if (isFirst && isFile(asNamed)) {
      return asNamed;
    }
    for (Path directory : directories) {
      File path =
          directory.equals(TdReader.WORKING_DIRECTORY)
              ? asNamed
              : new File(directory.toFile(), name);
      if (isFile(path)) {
        return path;
      }
    }
    return null;
  }

  /** Unlike {@link File#isFile}, this holds of a pipe. */
  private static boolean isFile(File path) {
    return path.exists() && !path.isDirectory();
  }

  /**
   * The header may have been meant to come from a mistyped directory, and the prelude's differs.
   */
  private void requireDirectories(Location at, String header) {
    for (Path directory : directories) {
      if (!directory.toFile().getAbsoluteFile().isDirectory()) {
        throw TdProblem.MISSING_INCLUDE_FOLDER.failure(at, directory, header);
      }
    }
  }

  Set<String> names() {
    return found.keySet();
  }

  /** Reads through {@code java.io}, whose classes a starting JVM has already loaded. */
  static SourceFile load(Location at, File path) {
    try (InputStream in = new FileInputStream(path)) {
      return SourceFile.decode(path.getPath(), in.readAllBytes());
    } catch (IOException e) {
      String reason =
          path.isDirectory()
              ? "it is a directory"
              : path.exists() ? e.getMessage() : "no such file";
      throw TdProblem.UNREADABLE_FILE.failure(at, path, String.valueOf(reason));
    }
  }

  private static SourceFile fromPrelude(Location at, String name) {
    if (!name.endsWith(".td") || name.contains("..")) {
      throw notFound(at, name).toException();
    }
    try (InputStream in = IncludePath.class.getResourceAsStream(PRELUDE_RESOURCES + name)) {
      if (in == null) {
        throw notFound(at, name).toException();
      }
      return SourceFile.decode(TdReader.PRELUDE + name, in.readAllBytes());
    } catch (IOException e) {
      throw TdProblem.UNREADABLE_FILE.failure(at, name, e.toString());
    }
  }

  private static Diagnostic notFound(Location at, String name) {
    Diagnostic missing = TdProblem.INCLUDE_NOT_FOUND.at(at, name);
    String folder = new File(at.file()).getParent();
    return folder != null && new File(folder, name).isFile()
        ? missing.withNote(Location.NOWHERE, "it is in '" + folder + "'; add that folder with -I")
        : missing;
  }
}
