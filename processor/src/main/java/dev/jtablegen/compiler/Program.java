package dev.jtablegen.compiler;

import dev.jtablegen.compiler.classes.ClassNames;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.FileObject;

/**
 * The classes of one description: those compiled for it, and those taken from its workspace.
 *
 * <p>javac and the running description get each source, class and resource through here, and each
 * is noted as it is read. The class cache and the build tools rely on those notes being complete.
 */
public final class Program {
  private final Workspace workspace;
  private final Map<String, JavaFile> ownSources = new HashMap<>();
  private final Map<String, JavaFile> sourceByClass = new HashMap<>();
  private final Map<String, byte[]> compiled = new HashMap<>();
  private final Map<String, Optional<JavaFile>> usedClasses = new TreeMap<>();
  private final Map<String, JavaFile> usedSources = new LinkedHashMap<>();
  private final Map<String, String> soughtClasses = new HashMap<>();
  private final Set<String> reused = new HashSet<>();
  private final Map<String, Set<String>> listedPackages = new HashMap<>();
  private final Map<String, byte[]> librariesShown = new LinkedHashMap<>();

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
  synchronized void addSource(String className, JavaFile source) {
    ownSources.put(className, source);
    sourceByClass.put(className, source);
  }

  synchronized void addCompiled(String className, JavaFile source, byte[] bytes) {
    sourceByClass.put(className, source);
    compiled.put(className, bytes);
  }

  /** Takes the classes that an earlier compilation made of a source, for javac to use instead. */
  synchronized void reuse(String className, JavaFile source, Map<String, byte[]> classes) {
    readSource(className, source);
    classes.forEach((name, bytes) -> addCompiled(name, source, bytes));
    reused.addAll(classes.keySet());
  }

  /** A program of which nothing is compiled yet. */
  synchronized Program withSameSources() {
    Program copy = new Program(workspace);
    ownSources.forEach(copy::addSource);
    return copy;
  }

  /** The sources of a package's top-level classes and the names of its compiled ones. */
  record Listing(Map<String, JavaFile> sources, List<String> classes) {
    Set<String> fileNames() {
      Set<String> names = new HashSet<>();
      sources.keySet().forEach(name -> names.add(ClassNames.withoutPackage(name) + ".java"));
      classes.forEach(name -> names.add(ClassNames.withoutPackage(name) + ".class"));
      return names;
    }
  }

  synchronized Listing list(String packageName) throws IOException {
    Map<String, JavaFile> sources = new HashMap<>(ownSources);
    sources.keySet().removeIf(name -> !ClassNames.packageOf(name).equals(packageName));
    workspace.sourcesIn(packageName).forEach(sources::putIfAbsent);
    List<String> classes = new ArrayList<>(workspace.classesIn(packageName));
    // Beside its source, a class file is from an earlier build.
    classes.removeIf(name -> sources.containsKey(ClassNames.topLevel(name)));
    return new Listing(sources, classes);
  }

  /** A package as javac is to see it, with any reused classes in place of their sources. */
  synchronized Listing showPackage(String packageName) throws IOException {
    Listing listing = list(packageName);
    listedPackages.put(packageName, listing.fileNames());
    for (String name : reused) {
      if (ClassNames.packageOf(name).equals(packageName)) {
        listing.sources().remove(name);
        listing.classes().add(name);
      }
    }
    return listing;
  }

  /** A class file for javac. */
  synchronized byte[] showClass(String className) throws IOException {
    byte[] bytes = readClass(className);
    if (!isCompiled(className)) {
      librariesShown.put(className, bytes);
    }
    return bytes;
  }

  /** The names of the files in each package that javac has looked into. */
  synchronized Map<String, Set<String>> listedPackages() {
    return new HashMap<>(listedPackages);
  }

  /** The class files of libraries that javac has read, in that order. */
  synchronized Map<String, byte[]> librariesShown() {
    return new LinkedHashMap<>(librariesShown);
  }

  synchronized String readSource(String className, JavaFile source) {
    if (ownSources.get(className) != source) {
      usedClasses.put(className, Optional.of(source));
    }
    usedSources.putIfAbsent(source.name(), source);
    soughtClasses.putIfAbsent(source.name(), className);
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

  synchronized Map<String, byte[]> compiledFrom(Collection<JavaFile> sources) {
    Map<String, byte[]> classes = new TreeMap<>(compiled);
    classes.keySet().removeIf(name -> !sources.contains(sourceByClass.get(name)));
    return classes;
  }

  synchronized boolean isCompiled(String className) {
    return compiled.containsKey(className);
  }

  /** Empty for a class of a library. */
  synchronized Optional<JavaFile> sourceOf(String className) {
    return Optional.ofNullable(sourceByClass.get(className));
  }

  /** The top-level classes read from the workspace, each with its source unless it was compiled. */
  public synchronized Map<String, Optional<JavaFile>> usedClasses() {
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

  /** The source files that were compiled. */
  synchronized List<JavaFile> usedSources() {
    return List.copyOf(usedSources.values());
  }

  /** The class for whose sake one of {@link #usedSources} was read. */
  synchronized String classSoughtIn(JavaFile source) {
    return Objects.requireNonNull(soughtClasses.get(source.name()));
  }

  /** One of {@link #usedSources}. */
  synchronized JavaFile sourceNamed(String fileName) {
    return Objects.requireNonNull(usedSources.get(fileName));
  }
}
