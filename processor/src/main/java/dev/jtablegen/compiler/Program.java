package dev.jtablegen.compiler;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.FileObject;

/** The classes of one description: those compiled for it, and those taken from its workspace. */
public final class Program {
  private final Workspace workspace;
  private final Map<String, SourceFile> ownSources = new HashMap<>();
  private final Map<String, SourceFile> sourceByClass = new HashMap<>();
  private final Map<String, byte[]> compiled = new HashMap<>();
  private final Map<String, Optional<SourceFile>> usedClasses = new TreeMap<>();
  private final Map<String, SourceFile> usedSources = new LinkedHashMap<>();

  private final FileSet opened = new FileSet();
  private final FileSet libraryFiles = new FileSet();
  private final Set<String> missingResources = new TreeSet<>();

  Program(Workspace workspace) {
    this.workspace = workspace;
  }

  Workspace workspace() {
    return workspace;
  }

  /** Adds a source that hides whatever the workspace has under that name. */
  synchronized void addSource(String className, SourceFile source) {
    ownSources.put(className, source);
    sourceByClass.put(className, source);
  }

  synchronized void addCompiled(String className, SourceFile source, byte[] bytes) {
    sourceByClass.put(className, source);
    compiled.put(className, bytes);
  }

  synchronized Map<String, SourceFile> sourcesIn(String packageName) throws IOException {
    Map<String, SourceFile> sources = new HashMap<>(ownSources);
    sources.keySet().removeIf(name -> !ClassNames.packageOf(name).equals(packageName));
    workspace.sourcesIn(packageName).forEach(sources::putIfAbsent);
    return sources;
  }

  synchronized String readSource(String className, SourceFile source) {
    if (ownSources.get(className) != source) {
      usedClasses.put(className, Optional.of(source));
    }
    usedSources.putIfAbsent(source.name(), source);
    return source.code();
  }

  /** The class file as it was compiled, here or for a library. */
  synchronized byte[] readClass(String className) throws IOException {
    byte[] bytes = compiled.get(className);
    if (bytes != null) {
      return bytes;
    }
    Optional<FileObject> file =
        workspace.file(
            ClassNames.packageOf(className), ClassNames.withoutPackage(className) + ".class");
    if (file.isEmpty()) {
      throw new FileNotFoundException(className);
    }
    usedClasses.putIfAbsent(ClassNames.topLevel(className), Optional.empty());
    if (!ClassNames.comesWithTableGen(className)) {
      libraryFiles.add(file.get().toUri(), 0);
    }
    try (InputStream in = file.get().openInputStream()) {
      return in.readAllBytes();
    }
  }

  synchronized Optional<FileObject> resource(String path) {
    int slash = path.lastIndexOf('/');
    Optional<FileObject> file =
        workspace.file(
            path.substring(0, Math.max(0, slash)).replace('/', '.'), path.substring(slash + 1));
    file.ifPresentOrElse(
        found -> libraryFiles.add(found.toUri(), 0), () -> missingResources.add(path));
    return file;
  }

  synchronized Map<String, byte[]> compiledFrom(Collection<SourceFile> sources) {
    Map<String, byte[]> classes = new TreeMap<>(compiled);
    classes.keySet().removeIf(name -> !sources.contains(sourceByClass.get(name)));
    return classes;
  }

  synchronized boolean isCompiled(String className) {
    return compiled.containsKey(className);
  }

  /** Empty for a class of a library. */
  synchronized Optional<SourceFile> sourceOf(String className) {
    return Optional.ofNullable(sourceByClass.get(className));
  }

  /** The top-level classes read from the workspace, each with its source unless it was compiled. */
  public synchronized Map<String, Optional<SourceFile>> usedClasses() {
    return new TreeMap<>(usedClasses);
  }

  /** The files and folders that the running program has opened or asked about. */
  FileSet opened() {
    return opened;
  }

  /** The files behind the resources that it read, and the classes that are not JTableGen's. */
  FileSet libraryFiles() {
    return libraryFiles;
  }

  public synchronized Set<String> missingResources() {
    return Set.copyOf(missingResources);
  }

  /** The source files that javac read, in that order. */
  synchronized List<SourceFile> usedSources() {
    return List.copyOf(usedSources.values());
  }

  /** One of {@link #usedSources}. */
  synchronized SourceFile sourceNamed(String fileName) {
    return Objects.requireNonNull(usedSources.get(fileName));
  }
}
