package dev.jtablegen.processor;

import dev.jtablegen.Expands;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.driver.Backends;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps tables fresh under Maven, whose compiler plugin looks only at the dates of Java. After each
 * compilation, the source of a description that read anything else looks edited to it, by {@link
 * #LEAD_MILLIS}. Version 3 compares a source with its class, so the class is dated back. Version 4
 * compares it with the date that it noted before compiling, so the source is dated on.
 *
 * <p>The goal {@code track-imports} has the plugin overlook that lead in a build where nothing that
 * was read has changed. It does so in memory, so no build can leave the next one blind.
 */
public final class MavenRebuilds {
  /** The least that Maven notices, so that to overlook it hides no real edit. */
  public static final long LEAD_MILLIS = 1;

  /**
   * Where in the build's folder the goal {@code track-imports} notes how the compiler is set up.
   */
  public static final String CONFIGURATION = "jtablegen/compiler-configuration";

  /** The step of the dates on the coarsest file systems. */
  private static final long COARSE_MILLIS = 2000;

  private final Path classes;
  private final Map<File, File> classBySource = new HashMap<>();

  private MavenRebuilds(Path classes) {
    this.classes = classes;
  }

  /** Empty if the folder of classes is not Maven's. */
  static Optional<MavenRebuilds> of(Path classes) {
    MavenRebuilds maven = new MavenRebuilds(classes);
    return Files.isDirectory(maven.status()) || Files.exists(maven.pom())
        ? Optional.of(maven)
        : Optional.empty();
  }

  /**
   * Whether the descriptions of an earlier compilation would read the same again.
   *
   * @param notReady a folder whose files, those of {@code ready} apart, the build may yet rewrite
   */
  public static boolean isCurrent(
      Path generated, Path classes, List<Path> classPath, Path notReady, Optional<Path> ready)
      throws IOException {
    Uses uses = new Uses(generated);
    return uses.isEmpty()
        ? annotatedClasses(classes, classPath).isEmpty()
        : uses.outdated().isEmpty()
            && uses.filesRead()
                .noneMatch(
                    file -> file.startsWith(notReady) && ready.filter(file::startsWith).isEmpty());
  }

  /** Has Maven compile the descriptions of a folder again, whichever build next gets that far. */
  public static void discardDescriptions(Path classes, List<Path> classPath) throws IOException {
    for (String name : annotatedClasses(classes, classPath)) {
      Files.deleteIfExists(classes.resolve(ClassNames.topLevel(name).replace('.', '/') + ".class"));
    }
  }

  private static List<String> annotatedClasses(Path classes, List<Path> classPath)
      throws IOException {
    try (URLClassLoader loader = Backends.loaderOver(classPath)) {
      return OutputFolders.annotatedClasses(classes, name -> expands(name, loader));
    }
  }

  private static boolean expands(String annotation, ClassLoader loader) {
    try {
      return Class.forName(annotation, false, loader).isAnnotationPresent(Expands.class);
    } catch (ClassNotFoundException | LinkageError e) {
      // One that is there and cannot be loaded may, and to assume so only costs a compilation.
      return e instanceof LinkageError;
    }
  }

  Path pom() {
    return classes.resolve("../../pom.xml").normalize();
  }

  /** Whether the build has the goal {@code track-imports}. */
  boolean isTracked() {
    return Files.exists(classes.resolveSibling(CONFIGURATION));
  }

  private Path status() {
    return classes.resolveSibling("maven-status/maven-compiler-plugin");
  }

  /** Returns whether it could. */
  boolean alwaysRebuild(Subject subject) {
    File source = new File(subject.mainFile().name());
    String name = source.getName().replace(".java", ".class");
    File classFile =
        classes.resolve(subject.packageName().replace('.', '/')).resolve(name).toFile();
    return classBySource.put(source, classFile) != null || !isVersion4() || dateOn(source);
  }

  /**
   * Version 3 fills its folder with folders before it compiles, and version 4 with files after.
   * Where 3 has been before it, only the stack shows 4's first build.
   */
  private boolean isVersion4() {
    String[] kept = status().toFile().list();
    return kept != null
        && (kept.length == 0
            || Stream.of(kept).anyMatch(name -> name.endsWith(".cache"))
            || Stream.of(Thread.currentThread().getStackTrace())
                .anyMatch(frame -> frame.getClassName().endsWith(".plugin.compiler.ToolExecutor")));
  }

  private static boolean dateOn(File source) {
    long before = source.lastModified();
    return source.setLastModified(before + LEAD_MILLIS)
        && (source.lastModified() > before || source.setLastModified(before + COARSE_MILLIS));
  }

  /** This fails only where javac wrote no class, and Maven then compiles anyway. */
  void dateClassesBack() {
    classBySource.forEach(
        (source, classFile) ->
            classFile.setLastModified(Math.max(0, source.lastModified() - LEAD_MILLIS)));
  }
}
