package dev.jtablegen.processor;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.compiler.Workspace;
import dev.jtablegen.compiler.classes.ClassNames;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The sources of the compilation that the processor is part of, over its {@link SearchPath}. */
final class CompilationWorkspace implements Workspace {
  final SearchPath searchPath;
  private final Trees trees;
  private final List<String> releaseOptions;
  private final Map<String, ParsedFile> units = new LinkedHashMap<>();
  private final Map<String, JavaFile> sources = new LinkedHashMap<>();
  private final Map<String, JavaFile> precompiled = new HashMap<>();
  private final Map<String, JavaFile> leftOut = new HashMap<>();
  private final Set<String> rootClasses = new HashSet<>();
  private final Set<String> rootPackages = new HashSet<>();

  CompilationWorkspace(ProcessingEnvironment environment, Trees trees) {
    this.releaseOptions = releaseOf(environment);
    this.searchPath = new SearchPath(environment);
    this.trees = trees;
  }

  /** Takes the classes that a round brings, and forgets the elements of the round before. */
  void startRound(Set<TypeElement> roots) {
    searchPath.startRound();
    rootClasses.addAll(precompiled.keySet());
    for (TypeElement root : roots) {
      if (sourceOf(root) != null) {
        String name = root.getQualifiedName().toString();
        rootClasses.add(name);
        rootPackages.add(ClassNames.packageOf(name));
      }
    }
  }

  /** Takes the source of a class that javac is given in compiled form. */
  void addPrecompiled(String className, JavaFile source) {
    precompiled.put(className, source);
  }

  boolean isPrecompiled(String className) {
    return precompiled.containsKey(className);
  }

  /** Takes the source of a class that javac is not given, to be used in place of its class file. */
  void addLeftOut(String className, JavaFile source) {
    leftOut.put(className, source);
    rootPackages.add(ClassNames.packageOf(className));
  }

  /** The top-level classes that are being compiled. */
  Set<String> rootClasses() {
    return rootClasses;
  }

  /** Whether javac can see a class that an earlier build compiled or generated. */
  boolean hasEarlierCopy(String className) {
    return mayBeStale(className) && element(className).isPresent();
  }

  /** Null for a class that was read from a class file. */
  @Nullable JavaFile sourceOf(Element element) {
    TreePath path = trees.getPath(element);
    if (path == null) {
      return null;
    }
    CompilationUnitTree unit = path.getCompilationUnit();
    JavaFileObject file = unit.getSourceFile();
    ParsedFile earlier =
        units.put(file.getName(), new ParsedFile(unit, trees.getSourcePositions()));
    if (earlier != null && !earlier.unit().equals(unit)) {
      // The file of an earlier build has been generated anew.
      sources.remove(file.getName());
    }
    return sources.computeIfAbsent(
        file.getName(), name -> new JavaFile(name, () -> file.getCharContent(true)));
  }

  /** The file of a top-level class, if javac was given it as a source. */
  Optional<JavaFile> givenSource(String className) {
    return element(className).map(this::sourceOf);
  }

  /**
   * The elements of this round for some classes, from which a build tool learns what made a file.
   */
  Element[] origins(Collection<String> binaryNames) {
    return binaryNames.stream()
        .flatMap(name -> element(ClassNames.topLevel(name)).stream())
        .distinct()
        .toArray(Element[]::new);
  }

  private Optional<TypeElement> element(String className) {
    return searchPath.typesIn(ClassNames.packageOf(className)).stream()
        .filter(type -> type.getQualifiedName().contentEquals(className))
        .findFirst();
  }

  /** The tree that javac has of a source file. */
  Optional<ParsedFile> unit(String fileName) {
    return Optional.ofNullable(units.get(fileName));
  }

  Collection<ParsedFile> units() {
    return units.values();
  }

  /**
   * Whether a top-level class may be left over from an earlier build, and about to be generated
   * again: it is in a package that is being compiled, yet is not being compiled itself.
   */
  boolean mayBeStale(String className) {
    return rootPackages.contains(ClassNames.packageOf(className))
        && !rootClasses.contains(className);
  }

  /** The top-level types of a package that belong to this build, but are not being compiled. */
  List<TypeElement> leftOutOf(String packageName) {
    return searchPath.typesIn(packageName).stream()
        .filter(type -> mayBeStale(type.getQualifiedName().toString()))
        .filter(
            type ->
                trees.getPath(type) != null
                    || searchPath.isInOutput(type.getQualifiedName().toString()))
        .toList();
  }

  @Override
  public Map<String, JavaFile> sourcesIn(String packageName) {
    Map<String, JavaFile> found = new HashMap<>(leftOut);
    found.keySet().removeIf(name -> !ClassNames.packageOf(name).equals(packageName));
    for (TypeElement type : searchPath.typesIn(packageName)) {
      String name = type.getQualifiedName().toString();
      JavaFile source = precompiled.containsKey(name) ? precompiled.get(name) : sourceOf(type);
      if (source != null) {
        found.put(name, source);
      }
    }
    return found;
  }

  @Override
  public List<String> releaseOptions() {
    return releaseOptions;
  }

  @Override
  public Collection<String> classesIn(String packageName) {
    return searchPath.classesIn(packageName);
  }

  @Override
  public Optional<FileObject> file(String packageName, String name) {
    return searchPath.file(packageName, name);
  }

  @Override
  public Collection<JavaFile> sources() {
    Set<JavaFile> all = new HashSet<>(sources.values());
    all.addAll(leftOut.values());
    return all;
  }

  /** The flags with which a javac sees the language of a compilation. */
  static List<String> releaseFor(ProcessingEnvironment environment) {
    SourceVersion version = environment.getSourceVersion();
    String release = version.name().substring("RELEASE_".length());
    if (version.compareTo(SourceVersion.RELEASE_17) < 0) {
      throw ProcessorProblem.OLD_JAVA_RELEASE.refuse(release);
    }
    return version == SourceVersion.latest() ? List.of() : List.of("--release", release);
  }

  /** The flags with which another javac sees the same language and the same JDK classes. */
  private static List<String> releaseOf(ProcessingEnvironment environment) {
    List<String> flags = releaseFor(environment);
    if (flags.isEmpty()) {
      return flags;
    }
    String release = flags.get(1);
    // Under --release, unlike -source, the JDK has none of its internal classes.
    Elements elements = environment.getElementUtils();
    return elements.getTypeElement(elements.getModuleElement("java.base"), "jdk.internal.misc.VM")
            == null
        ? flags
        : List.of("-source", release, "-target", release);
  }
}
