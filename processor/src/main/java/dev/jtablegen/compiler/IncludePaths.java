package dev.jtablegen.compiler;

import dev.jtablegen.td.TdReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives meaning to a relative path in an annotation. The working directory will not do: it is the
 * top of the reactor under Maven, and the daemon's home under Gradle.
 */
final class IncludePaths {
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts");

  private IncludePaths() {}

  /**
   * The description's folder, the annotation's entries, the host's, the project's folder, and last
   * the working directory. Only a folder that the user named can be missing.
   */
  static List<Path> of(Subject subject, List<Path> fromHost) {
    Path folder = folderOf(subject.mainFile());
    Path project = projectAround(folder);
    Set<Path> path = new LinkedHashSet<>();
    if (Files.isDirectory(folder)) {
      path.add(folder);
    }
    for (String entry : subject.settings().includePath()) {
      Path inProject = project.resolve(entry);
      List<Path> found = Stream.of(inProject, Path.of(entry)).filter(Files::isDirectory).toList();
      path.addAll(found.isEmpty() ? List.of(inProject) : found);
    }
    path.addAll(fromHost);
    path.add(project);
    path.add(TdReader.WORKING_DIRECTORY);
    return new ArrayList<>(path);
  }

  private static Path folderOf(JavaFile source) {
    try {
      return Path.of(source.name()).resolveSibling("");
    } catch (InvalidPathException notOnDisk) {
      return Path.of("");
    }
  }

  private static Path projectAround(Path folder) {
    for (Path each = folder.toAbsolutePath().normalize(); each != null; each = each.getParent()) {
      if (BUILD_FILES.stream().map(each::resolve).anyMatch(Files::exists)) {
        return each;
      }
    }
    return Path.of("");
  }
}
