package dev.jtablegen.processor;

import dev.jtablegen.compiler.ClassNames;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.SourceFile;
import dev.jtablegen.compiler.Subject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the subjects that javac was not given, though it was given a class that they use. An IDE
 * compiles only what was edited, which would leave their output stale.
 */
final class LeftOut {
  private final CompilationWorkspace workspace;
  private final Uses uses;
  private final Set<String> found = new HashSet<>();

  LeftOut(CompilationWorkspace workspace, Uses uses) {
    this.workspace = workspace;
    this.uses = uses;
  }

  /** Those that are newly affected, each read from its source. One whose source is gone is none. */
  List<Subject> affected() {
    Set<String> compiled = workspace.rootClasses();
    List<Subject> subjects = new ArrayList<>();
    for (String name : uses.usersOf(compiled)) {
      if (!compiled.contains(ClassNames.topLevel(name)) && found.add(name)) {
        sourceOf(ClassNames.topLevel(name)).ifPresent(file -> subjects.add(revive(name, file)));
      }
    }
    return subjects;
  }

  /** Whether {@link #affected} gave this subject. */
  boolean includes(Subject subject) {
    return found.contains(subject.mainClass());
  }

  private Subject revive(String name, SourceFile file) {
    workspace.addLeftOut(ClassNames.topLevel(name), file);
    // Their class files may hold the old values of the edited class's constants.
    for (String used : uses.of(name)) {
      sourceOf(used).ifPresent(source -> workspace.addLeftOut(used, source));
    }
    return JavaInput.subject(name, file, workspace);
  }

  private Optional<SourceFile> sourceOf(String className) {
    Set<Path> roots = new LinkedHashSet<>();
    workspace.units().forEach(unit -> JavaInput.sourceRoot(unit).ifPresent(roots::add));
    return roots.stream().flatMap(root -> JavaInput.find(root, className).stream()).findFirst();
  }
}
