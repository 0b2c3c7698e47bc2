package dev.jtablegen.processor;

import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DiagnosticException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Brings back the sources that an earlier build had and javac was not given this time. An IDE
 * compiles only what was edited, which would leave the output of the rest stale.
 */
final class LeftOut {
  private final CompilationWorkspace workspace;
  private final Uses uses;
  private final Set<String> revived = new HashSet<>();
  private final Map<Path, Map<String, JavaFile>> classesByFile = new HashMap<>();

  LeftOut(CompilationWorkspace workspace, Uses uses) {
    this.workspace = workspace;
    this.uses = uses;
  }

  /** The subjects that javac was not given and that use a changed class or file, each once. */
  List<Subject> reviveUsersOf(Set<String> changed) {
    List<Subject> subjects = new ArrayList<>();
    Set<String> stale = new TreeSet<>(uses.usersOf(changed));
    stale.addAll(uses.outdated());
    for (String name : stale) {
      String topLevel = ClassNames.topLevel(name);
      if (!isCompiled(topLevel) && revived.add(name)) {
        Optional<JavaFile> source = addSource(name, topLevel);
        if (source.isPresent()) {
          subjects.add(revive(name, source.get()));
        } else {
          uses.forget(name);
        }
      }
    }
    return subjects;
  }

  private Subject revive(String name, JavaFile source) {
    // javac writes only to the modules that it was given a file of.
    if (workspace.rootClasses().stream().map(this::moduleOf).noneMatch(moduleOf(name)::equals)) {
      throw ProcessorProblem.MODULE_LEFT_OUT.refuse(name);
    }
    addSourcesUsedBy(name, used -> true);
    return JavaInput.subject(name, source, workspace);
  }

  private String moduleOf(String className) {
    return workspace.searchPath.modulePrefix(ClassNames.packageOf(className));
  }

  boolean wasRevived(Subject subject) {
    return revived.contains(subject.mainClass());
  }

  /**
   * Has a subject read this build's other classes from their sources, since a class file may hold
   * the old value of another class's constant. One that has moved to a library is read from there.
   */
  void addSourcesUsedBy(Subject subject) {
    addSourcesUsedBy(subject.mainClass(), workspace.searchPath::isInOutput);
  }

  private void addSourcesUsedBy(String subject, Predicate<String> isOfThisBuild) {
    for (String used : uses.classesOf(subject)) {
      try {
        if (!isCompiled(used) && isOfThisBuild.test(used)) {
          addSource(subject, used);
        }
      } catch (DiagnosticException unreadable) {
        // Its class file has to do.
      }
    }
  }

  /** Empty if the class's file is gone, or no longer declares it. */
  private Optional<JavaFile> addSource(String subject, String className) {
    Map<String, JavaFile> classes =
        uses.sourceOf(subject, className)
            .map(file -> classesByFile.computeIfAbsent(file, JavaInput::classesIn))
            .orElse(Map.of());
    if (classes.containsKey(className)) {
      classes.forEach(workspace::addLeftOut);
    }
    return Optional.ofNullable(classes.get(className));
  }

  private boolean isCompiled(String className) {
    return workspace.rootClasses().contains(className);
  }
}
