package dev.jtablegen.compiler;

import dev.jtablegen.Description;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.compiler.classes.ClassNames;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** A source root and a class path, as the command line has them. */
final class DiskWorkspace implements Workspace {
  private static final String EXTENSION = JavaFileObject.Kind.SOURCE.extension;

  private final Path root;
  private final String mainPackage;
  private final List<Path> classPath;
  private final @Nullable ClassCache cache;
  private final Path ownClasses = ClassNames.originOf(Description.class);
  private final StandardJavaFileManager libraries = Javac.platformFiles();
  private final Set<String> usedLibraries = new TreeSet<>();

  DiskWorkspace(Path root, String mainPackage, List<Path> classPath, @Nullable ClassCache cache)
      throws IOException {
    this.classPath = classPath;
    this.cache = cache == null ? null : cache.about(root.toAbsolutePath(), classPath);
    this.root = root;
    this.mainPackage = mainPackage;
    List<Path> entries = new ArrayList<>(classPath);
    entries.add(0, ownClasses);
    libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, entries);
    classPath.stream()
        .filter(Files::isRegularFile)
        .forEach(jar -> usedLibraries.add(jar.toString()));
  }

  static JavaFile open(Path file) {
    return new JavaFile(file.toString(), () -> Files.readString(file));
  }

  @Override
  public Map<String, JavaFile> sourcesIn(String packageName) throws IOException {
    Map<String, JavaFile> sources = new HashMap<>();
    for (Path file : javaFiles(packageName, 1)) {
      String name = file.getFileName().toString();
      String simpleName = name.substring(0, name.length() - EXTENSION.length());
      sources.put(ClassNames.qualify(packageName, simpleName), open(file));
    }
    return sources;
  }

  @Override
  public Collection<JavaFile> sources() throws IOException {
    // The root itself may be any folder, such as the user's home.
    String top = mainPackage.split("\\.", 2)[0];
    return javaFiles(top, top.isEmpty() ? 1 : Integer.MAX_VALUE).stream()
        .map(DiskWorkspace::open)
        .toList();
  }

  private List<Path> javaFiles(String packageName, int depth) throws IOException {
    Path folder = root.resolve(packageName.replace('.', '/'));
    if (!Files.isDirectory(folder.toAbsolutePath())) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().endsWith(EXTENSION) && Files.isRegularFile(file))
          .filter(file -> !file.toString().endsWith("-info" + EXTENSION))
          .toList();
    }
  }

  @Override
  public Collection<String> classesIn(String packageName) throws IOException {
    List<String> names = new ArrayList<>();
    for (JavaFileObject file :
        libraries.list(
            StandardLocation.CLASS_PATH, packageName, Set.of(JavaFileObject.Kind.CLASS), false)) {
      names.add(libraries.inferBinaryName(StandardLocation.CLASS_PATH, file));
    }
    return names;
  }

  @Override
  public Optional<FileObject> file(String packageName, String name) {
    try {
      FileObject file = libraries.getFileForInput(StandardLocation.CLASS_PATH, packageName, name);
      Path besideSources = root.resolve(packageName.replace('.', '/')).resolve(name);
      if (file == null && !name.endsWith(".class") && Files.isRegularFile(besideSources)) {
        file = libraries.getJavaFileObjects(besideSources).iterator().next();
      }
      if (file != null) {
        note(file.toUri());
      }
      return Optional.ofNullable(file);
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  private void note(URI file) {
    if ("file".equals(file.getScheme()) && !Path.of(file).startsWith(ownClasses)) {
      usedLibraries.add(Path.of(file).toString());
    }
  }

  @Override
  public void release() throws IOException {
    libraries.close();
  }

  @Override
  public Collection<String> usedLibraries() {
    return usedLibraries;
  }

  @Override
  public @Nullable ClassCache cache() {
    return cache;
  }

  @Override
  public boolean isLoose(String className) {
    String path = className.replace('.', '/') + JavaFileObject.Kind.CLASS.extension;
    return classPath.stream().anyMatch(entry -> Files.exists(entry.resolve(path)));
  }
}
