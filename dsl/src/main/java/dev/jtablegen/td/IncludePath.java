package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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
      Path path = search(name, directories);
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

  /** As {@link #find}, but null if no directory has the file. */
  @Nullable SourceFile onDisk(Location at, String name) {
    return search(name, directories) == null ? null : find(at, name);
  }

  static @Nullable Path search(String name, List<Path> directories) {
    Path asNamed;
    try {
      asNamed =
          directories.isEmpty() ? Path.of(name) : directories.get(0).getFileSystem().getPath(name);
    } catch (InvalidPathException e) {
      return null;
    }
    if (!directories.contains(TdReader.WORKING_DIRECTORY) && isFile(asNamed)) {
      return asNamed;
    }
    for (Path directory : directories) {
      if (isFile(directory.resolve(asNamed))) {
        return directory.resolve(asNamed);
      }
    }
    return null;
  }

  /** Unlike {@link Files#isRegularFile}, this holds of a pipe. */
  private static boolean isFile(Path path) {
    return Files.exists(path) && !Files.isDirectory(path);
  }

  /**
   * The header may have been meant to come from a mistyped directory, and the prelude's differs.
   */
  private void requireDirectories(Location at, String header) {
    for (Path directory : directories) {
      if (!Files.isDirectory(directory)) {
        throw TdProblem.MISSING_INCLUDE_FOLDER.failure(at, directory, header);
      }
    }
  }

  Set<String> names() {
    return found.keySet();
  }

  static SourceFile load(Location at, Path path) {
    try {
      return SourceFile.decode(path.toString(), Files.readAllBytes(path));
    } catch (IOException e) {
      String reason =
          !Files.exists(path)
              ? "no such file"
              : Files.isDirectory(path)
                  ? "it is a directory"
                  : Files.isReadable(path) ? e.getMessage() : "permission denied";
      throw TdProblem.UNREADABLE_FILE.failure(at, path, String.valueOf(reason));
    }
  }

  private static SourceFile fromPrelude(Location at, String name) {
    boolean isHeader = name.endsWith(".td") && !name.contains("..");
    try (InputStream in =
        isHeader ? IncludePath.class.getResourceAsStream(PRELUDE_RESOURCES + name) : null) {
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
