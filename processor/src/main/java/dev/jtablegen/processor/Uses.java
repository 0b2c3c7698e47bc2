package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.ClassNames;
import dev.jtablegen.compiler.SourceFile;
import dev.jtablegen.diagnostics.Location;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.lang.model.SourceVersion;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Which top-level classes each subject used when it was last evaluated, its own among them, and
 * where their sources are.
 *
 * <p>It is kept among the generated sources. A line has a subject, a class and that class's source,
 * with tabs between. The path is relative, so that a project can move, and is empty for a class
 * that was read in compiled form.
 */
final class Uses {
  private static final String FILE = "jtablegen-uses.txt";
  private static final String NO_SOURCE = "";

  /** Null if javac does not write to disk. */
  private final @Nullable Path folder;

  private final Map<String, Map<String, String>> pathsBySubject = new TreeMap<>();
  private final String earlierText;

  Uses(Filer filer) {
    this.folder = generatedSources(filer).orElse(null);
    this.earlierText = folder == null ? "" : read(folder.resolve(FILE));
    for (String line : earlierText.lines().toList()) {
      String[] parts = line.split("\t", 3);
      if (parts.length == 3 && SourceVersion.isName(parts[0]) && SourceVersion.isName(parts[1])) {
        pathsBySubject
            .computeIfAbsent(parts[0], subject -> new TreeMap<>())
            .put(parts[1], parts[2]);
      }
    }
  }

  /** Where each of several modules has a folder of its own, the folder above any of those. */
  private static Optional<Path> generatedSources(Filer filer) {
    return SearchPath.hasSeveralModules(filer)
        ? outputFolder(filer, "java.base/").map(Path::getParent)
        : outputFolder(filer, "");
  }

  private static Optional<Path> outputFolder(Filer filer, String module) {
    try {
      URI file = filer.getResource(StandardLocation.SOURCE_OUTPUT, module, FILE).toUri();
      return "file".equals(file.getScheme())
          ? Optional.of(Path.of(file).normalize().resolveSibling(""))
          : Optional.empty();
    } catch (IOException | IllegalArgumentException noSuchFolder) {
      return Optional.empty();
    }
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException firstBuild) {
      return "";
    }
  }

  boolean isEmpty() {
    return pathsBySubject.isEmpty();
  }

  /** The subjects that used any of some classes. */
  List<String> usersOf(Set<String> classNames) {
    return pathsBySubject.keySet().stream()
        .filter(subject -> !Collections.disjoint(classesOf(subject), classNames))
        .toList();
  }

  Set<String> classesOf(String subject) {
    return pathsOf(subject).keySet();
  }

  /** The file that a subject took a class from, if it is still there. */
  Optional<Path> sourceOf(String subject, String className) {
    try {
      return Optional.ofNullable(folder)
          .map(
              base -> base.resolve(pathsOf(subject).getOrDefault(className, NO_SOURCE)).normalize())
          .filter(Files::isRegularFile);
    } catch (InvalidPathException damaged) {
      return Optional.empty();
    }
  }

  private Map<String, String> pathsOf(String subject) {
    return pathsBySubject.getOrDefault(subject, Map.of());
  }

  void forget(String subject) {
    pathsBySubject.remove(subject);
  }

  /** Keeps what the attempts used, in place of what the {@code compiled} classes did before. */
  void save(Set<String> compiled, List<Attempt> attempts) {
    if (folder == null) {
      return;
    }
    Map<String, Map<String, String>> next = new TreeMap<>(pathsBySubject);
    next.keySet().removeIf(subject -> compiled.contains(ClassNames.topLevel(subject)));
    attempts.forEach(attempt -> next.put(attempt.subject().mainClass(), usedBy(attempt, folder)));
    // One that uses only itself is evaluated whenever it needs to be.
    next.values().removeIf(paths -> paths.size() == 1);
    StringBuilder text = new StringBuilder();
    next.forEach(
        (subject, paths) ->
            paths.forEach((name, path) -> text.append(subject + "\t" + name + "\t" + path + "\n")));
    if (!earlierText.contentEquals(text)) {
      write(folder, text.toString());
    }
  }

  private Map<String, String> usedBy(Attempt attempt, Path base) {
    String subject = attempt.subject().mainClass();
    Map<String, String> paths = new TreeMap<>();
    // A class file does not say whose constants it holds, and a failure stops short of its uses.
    if (attempt.source().readsBeyondSources() || attempt.hasFailed()) {
      paths.putAll(pathsOf(subject));
    }
    for (String name : attempt.source().usedClasses()) {
      if (!ClassNames.comesWithTableGen(name)) {
        paths.put(
            name,
            attempt.source().sourceOfUsed(name).map(file -> path(file, base)).orElse(NO_SOURCE));
      }
    }
    paths.put(ClassNames.topLevel(subject), path(attempt.subject().mainFile(), base));
    return paths;
  }

  private static String path(SourceFile source, Path base) {
    File file = new File(source.name());
    if (!file.isFile()) {
      return NO_SOURCE;
    }
    Path path = file.toPath().toAbsolutePath().normalize();
    boolean isOnSameDrive = Objects.equals(path.getRoot(), base.getRoot());
    return (isOnSameDrive ? base.relativize(path) : path).toString();
  }

  private static void write(Path folder, String text) {
    try {
      Files.createDirectories(folder);
      Files.writeString(folder.resolve(FILE), text);
    } catch (IOException e) {
      throw ProcessorProblem.CANNOT_GENERATE
          .at(Location.NOWHERE, FILE, String.valueOf(e.getMessage()))
          .toException();
    }
  }
}
