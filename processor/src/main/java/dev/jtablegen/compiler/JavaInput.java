package dev.jtablegen.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.jtablegen.TableGen;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens a {@code .java} file that is named where a {@code .td} file could be. */
public final class JavaInput {
  private JavaInput() {}

  /**
   * Takes the file's class with {@link TableGen}, or else all its classes.
   *
   * @param cache where to keep its classes for the next run, if anywhere
   * @throws dev.jtablegen.diagnostics.DiagnosticException if the file cannot be read
   */
  public static JavaSource open(
      Path path, List<Path> classPath, Duration timeout, @Nullable ClassCache cache)
      throws IOException {
    JavaFile source = DiskWorkspace.open(path);
    ParsedFile file = Javac.parse(source.code());
    String packageName = file.packageName();
    Workspace workspace =
        new DiskWorkspace(sourceRoot(path, packageName), packageName, classPath, cache);
    Map<String, JavaFile> classes = new LinkedHashMap<>();
    for (Map.Entry<String, ClassTree> type : declaredIn(file).entrySet()) {
      String name = type.getKey();
      var annotations = ParsedFile.annotationsNamed("TableGen", type.getValue().getModifiers());
      if (!annotations.isEmpty()) {
        boolean isPlain =
            annotations.get(0).getArguments().stream().allMatch(JavaInput::isForProcessor);
        Subject only =
            isPlain ? new Subject(Map.of(name, source), null) : subject(name, source, workspace);
        return new JavaSource(only, workspace, timeout);
      }
      classes.put(name, source);
    }
    if (classes.isEmpty()) {
      // A syntax error can hide the classes, and is then the better message.
      Diagnostics syntax = new Diagnostics();
      Javac.compile(new Program(workspace), Map.of("Unparsed", source), syntax, task -> {});
      if (syntax.hasErrors()) {
        throw syntax.all().get(0).toException();
      }
      throw CompilerProblem.NO_CLASS.failure(source.text().at(0));
    }
    return new JavaSource(new Subject(classes, null), workspace, timeout);
  }

  /** An attribute that the command line ignores is not worth a run of javac to read it. */
  private static boolean isForProcessor(Tree argument) {
    return argument instanceof AssignmentTree attribute
        && Set.of("generate", "options", "cpp")
            .contains(ParsedFile.lastName(attribute.getVariable()));
  }

  /** A class in a file that no compiler has read yet, with its annotation if it has one. */
  public static Subject subject(String binaryName, JavaFile source, Workspace workspace) {
    return new Subject(Map.of(binaryName, source), readAnnotation(binaryName, source, workspace));
  }

  /**
   * The top-level classes that a file declares, by qualified name.
   *
   * @throws dev.jtablegen.diagnostics.DiagnosticException if the file cannot be read
   */
  public static Map<String, JavaFile> classesIn(Path path) {
    JavaFile source = DiskWorkspace.open(path);
    Map<String, JavaFile> classes = new LinkedHashMap<>();
    declaredIn(Javac.parse(source.code())).forEach((name, type) -> classes.put(name, source));
    return classes;
  }

  private static Map<String, ClassTree> declaredIn(ParsedFile file) {
    Map<String, ClassTree> types = new LinkedHashMap<>();
    for (Tree tree : file.unit().getTypeDecls()) {
      if (tree instanceof ClassTree type) {
        types.put(ClassNames.qualify(file.packageName(), type.getSimpleName().toString()), type);
      }
    }
    return types;
  }

  /**
   * Has javac read the declarations alone, since the class cannot be compiled before the bindings
   * that its annotation asks for exist. Its errors are left for that compilation to report.
   */
  private static @Nullable TableGen readAnnotation(
      String className, JavaFile source, Workspace workspace) {
    String topLevel = ClassNames.topLevel(className);

    String qualifiedName = topLevel + className.substring(topLevel.length()).replace('$', '.');
    Program program = new Program(workspace);
    program.addSource(topLevel, source);
    return Javac.quietly(
            program,
            Map.of(topLevel, source),
            task ->
                Optional.ofNullable(task.getElements().getTypeElement(qualifiedName))
                    .flatMap(Subject::annotationOf))
        .orElse(null);
  }

  /** The folder above the package's, or the file's own if it is not named after the package. */
  public static Path sourceRoot(Path file, String packageName) {
    Path folder = file.resolveSibling("");
    Path packagePath = Path.of(packageName.replace('.', '/'));
    if (packageName.isEmpty() || !folder.toAbsolutePath().normalize().endsWith(packagePath)) {
      return folder;
    }
    return folder.resolve("../".repeat(packagePath.getNameCount())).normalize();
  }
}
