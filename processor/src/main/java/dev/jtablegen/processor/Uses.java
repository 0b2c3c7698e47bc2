package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.driver.OutputList;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What each subject used and wrote when it was last evaluated. It is kept among the generated
 * sources. A line has a subject and two more parts, with tabs between:
 *
 * <ul>
 *   <li>a top-level class that it used, its own among them, and that class's source, which is empty
 *       if it was read in compiled form;
 *   <li>{@code =} with one of {@link Stamps}, and a file that it read; an empty path marks a
 *       subject whose output was not completed;
 *   <li>{@code >} with a stamp, and a file that it generated.
 * </ul>
 *
 * <p>Paths are relative, so that a project can move.
 */
final class Uses {
  static final String FILE = "jtablegen-uses.txt";
  private static final String NO_SOURCE = "";
  private static final String READ = "=";
  private static final String WRITTEN = ">";

  /** Null if javac does not write to disk. */
  private final @Nullable Path folder;

  private final Map<String, Map<String, String>> pathsBySubject = new TreeMap<>();
  private final Map<String, Map<String, String>> stampsBySubject = new HashMap<>();
  private final Map<String, Map<String, String>> outputsBySubject = new HashMap<>();
  private final Map<String, Map<String, String>> earlierPaths;
  private final Stamps stamps = new Stamps();
  private String savedText;

  Uses(@Nullable Path folder) {
    this.folder = folder;
    this.savedText = folder == null ? "" : read(folder.resolve(FILE));
    for (String line : savedText.lines().toList()) {
      String[] parts = line.split("\t", 3);
      if (parts.length == 3 && SourceVersion.isName(parts[0])) {
        if (SourceVersion.isName(parts[1])) {
          pathsBySubject
              .computeIfAbsent(parts[0], subject -> new TreeMap<>())
              .put(parts[1], parts[2]);
        } else if (parts[1].startsWith(READ)) {
          stampsOf(parts[0]).put(parts[2], parts[1].substring(READ.length()));
        } else if (parts[1].startsWith(WRITTEN)) {
          outputsOf(parts[0]).put(parts[2], parts[1].substring(WRITTEN.length()));
        }
      }
    }
    this.earlierPaths = Map.copyOf(pathsBySubject);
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

  /** The subjects whose output was not completed, or whose source is gone or input changed. */
  List<String> outdated() {
    return pathsBySubject.keySet().stream()
        .filter(
            subject ->
                isGone(subject)
                    || !stampsOf(subject).entrySet().stream().allMatch(this::isUnchanged))
        .toList();
  }

  private boolean isGone(String subject) {
    return sourceOf(subject, ClassNames.topLevel(subject)).isEmpty();
  }

  private boolean isUnchanged(Map.Entry<String, String> stamped) {
    return resolve(stamped.getKey())
        .filter(file -> stamps.matches(file, stamped.getValue()))
        .isPresent();
  }

  Stream<Path> filesRead() {
    return stampsBySubject.values().stream()
        .flatMap(byPath -> byPath.keySet().stream())
        .flatMap(path -> resolve(path).stream());
  }

  /** The file that a subject took a class from, if it is still there. */
  Optional<Path> sourceOf(String subject, String className) {
    return resolve(pathsOf(subject).getOrDefault(className, NO_SOURCE))
        .filter(Files::isRegularFile);
  }

  Optional<Path> resolve(String path) {
    try {
      return Optional.ofNullable(folder).map(base -> base.resolve(path).normalize());
    } catch (InvalidPathException damaged) {
      return Optional.empty();
    }
  }

  private Map<String, String> stampsOf(String subject) {
    return stampsBySubject.computeIfAbsent(subject, unused -> new TreeMap<>());
  }

  private Map<String, String> pathsOf(String subject) {
    return pathsBySubject.getOrDefault(subject, Map.of());
  }

  void forget(String subject) {
    pathsBySubject.remove(subject);
  }

  void forgetCompiled(Set<String> classNames) {
    pathsBySubject.keySet().removeIf(subject -> classNames.contains(ClassNames.topLevel(subject)));
  }

  /** Keeps what an attempt used. It counts as outdated until {@link #settle}. */
  void put(Attempt attempt, Set<Path> files) {
    if (folder != null) {
      String subject = attempt.subject().mainClass();
      pathsBySubject.put(subject, usedBy(attempt, folder));
      Map<String, String> byPath = new TreeMap<>(Map.of(NO_SOURCE, Stamps.UNKNOWN));
      for (Path file : files) {
        String path = relative(file, folder);
        byPath.put(path.isEmpty() ? "." : path, stamps.ofRead(file));
      }
      stampsBySubject.put(subject, byPath);
    }
  }

  /**
   * Keeps the files that a subject generated, by their paths in the folder.
   *
   * @return those that it generated before, if nobody has changed them or now generates them
   */
  List<String> replaceOutputs(String subject, Set<String> paths, Set<String> ofAllSubjects) {
    if (folder == null) {
      return List.of();
    }
    Map<String, String> outputs = outputsOf(subject);
    List<String> dropped =
        outputs.entrySet().stream()
            .filter(output -> !ofAllSubjects.contains(output.getKey()) && isUnchanged(output))
            .map(Map.Entry::getKey)
            .filter(path -> resolve(path).filter(file -> file.startsWith(folder)).isPresent())
            .toList();
    outputs.clear();
    // A file has one owner, so that an earlier one does not remove it.
    outputsBySubject.values().forEach(others -> others.keySet().removeAll(paths));
    paths.forEach(path -> outputs.put(path, Stamps.of(folder.resolve(path))));
    return dropped;
  }

  /** Those that have generated files, and have since been forgotten. */
  List<String> formerSubjects() {
    return outputsBySubject.keySet().stream()
        .filter(subject -> !pathsBySubject.containsKey(subject))
        .toList();
  }

  Set<String> subjects() {
    return pathsBySubject.keySet();
  }

  /** Whether a source is the file that a subject generated at a path, and nobody has changed it. */
  boolean isOutput(String path, JavaFile source) {
    return isAt(path, source)
        && outputsBySubject.values().stream()
            .map(outputs -> Map.entry(path, outputs.getOrDefault(path, Stamps.UNKNOWN)))
            .anyMatch(this::isUnchanged);
  }

  boolean isAt(String path, JavaFile source) {
    File given = new File(source.name());
    return given.isFile()
        && resolve(path).equals(Optional.of(given.toPath().toAbsolutePath().normalize()));
  }

  /** Keeps a file as a subject's, if it holds what the subject generated. */
  void addOutput(String subject, String path, String content) {
    resolve(path)
        .filter(file -> read(file).equals(content))
        .ifPresent(file -> outputsOf(subject).put(path, Stamps.of(file)));
  }

  /** Replaces one of the files that {@link #isOutput} accepts. */
  void rewriteOutput(String path, String content) throws IOException {
    Path file = Files.writeString(resolve(path).orElseThrow(), content);
    outputsBySubject.values().forEach(outputs -> outputs.replace(path, Stamps.of(file)));
  }

  /** The stamp of each file that a subject generated, by its path. */
  Map<String, String> outputsOf(String subject) {
    return outputsBySubject.computeIfAbsent(subject, unused -> new TreeMap<>());
  }

  /** Notes that all of a subject's output is written and compiled. */
  void settle(String subject) {
    stampsOf(subject).remove(NO_SOURCE);
  }

  void save() {
    StringBuilder text = new StringBuilder();
    pathsBySubject.forEach(
        (subject, paths) -> {
          paths.forEach((name, path) -> text.append(subject + "\t" + name + "\t" + path + "\n"));
          appendStamps(text, subject + "\t" + READ, stampsOf(subject));
          appendStamps(text, subject + "\t" + WRITTEN, outputsOf(subject));
        });
    if (folder != null && !savedText.contentEquals(text)) {
      savedText = text.toString();
      try {
        Files.writeString(Files.createDirectories(folder).resolve(FILE), savedText);
      } catch (IOException e) {
        throw ProcessorProblem.CANNOT_GENERATE.refuse(FILE, String.valueOf(e.getMessage()));
      }
    }
  }

  private static void appendStamps(StringBuilder text, String start, Map<String, String> byPath) {
    byPath.forEach((path, stamp) -> text.append(start + stamp + "\t" + path + "\n"));
  }

  private Map<String, String> usedBy(Attempt attempt, Path base) {
    String subject = attempt.subject().mainClass();
    Map<String, String> paths = new TreeMap<>();
    // A class file does not say whose constants it holds, and a failure stops short of its uses.
    if (attempt.source().readsBeyondSources() || attempt.hasFailed()) {
      paths.putAll(earlierPaths.getOrDefault(subject, Map.of()));
    }
    for (var used : attempt.source().program().usedClasses().entrySet()) {
      if (!ClassNames.comesWithTableGen(used.getKey())) {
        paths.put(used.getKey(), used.getValue().map(file -> path(file, base)).orElse(NO_SOURCE));
      }
    }
    paths.put(ClassNames.topLevel(subject), path(attempt.subject().mainFile(), base));
    return paths;
  }

  private static String path(JavaFile source, Path base) {
    File file = new File(source.name());
    return file.isFile() ? relative(file.toPath(), base) : NO_SOURCE;
  }

  private static String relative(Path file, Path base) {
    return OutputList.spell(base, file.toAbsolutePath().normalize());
  }
}
