package dev.jtablegen.processor;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Removes what a subject no longer generates, as javac deletes nothing. javac still knows the old
 * classes, so code that still uses one is reported from here.
 */
final class DroppedOutputs {
  private final Uses uses;
  private final CompilationWorkspace workspace;

  private final Trees trees;
  private final Optional<Path> classes;
  private final Set<String> removed = new HashSet<>();

  DroppedOutputs(Uses uses, CompilationWorkspace workspace, Trees trees, Optional<Path> classes) {
    this.uses = uses;
    this.workspace = workspace;

    this.trees = trees;
    this.classes = classes;
  }

  void remove(List<Attempt> attempts) {
    Set<String> all = new HashSet<>();
    attempts.forEach(attempt -> all.addAll(outputsOf(attempt).keySet()));
    attempts.forEach(
        attempt -> replace(attempt.subject().mainClass(), outputsOf(attempt).keySet(), all));
    uses.formerSubjects().forEach(subject -> replace(subject, Set.of(), all));
  }

  /** For a build with errors, which removes nothing. A later one must know these files as ours. */
  void noteWritten(List<Attempt> attempts) {
    for (Attempt attempt : attempts) {
      String subject = attempt.subject().mainClass();
      outputsOf(attempt).forEach((path, content) -> uses.addOutput(subject, path, content));
    }
  }

  private void replace(String subject, Set<String> outputs, Set<String> ofAllSubjects) {
    String module = workspace.searchPath.modulePrefix(ClassNames.packageOf(subject));
    for (String path : uses.replaceOutputs(subject, outputs, ofAllSubjects)) {
      String inModule = path.substring(path.startsWith(module) ? module.length() : 0);
      Optional<String> name = new GeneratedFile(inModule, "", Location.NOWHERE).className();
      // A class that is being compiled from another file has been taken over.
      if (name.filter(workspace.rootClasses()::contains).isEmpty()
          || isHandedBack(path, name.get())) {
        // javac has listed the class, and would call it a bad file if it could not read it later.
        name.map(ClassNames::packageOf).ifPresent(workspace::classesIn);
        delete(path, name.map(ClassNames::withoutPackage));
        name.ifPresent(removed::add);
      }
    }
  }

  private boolean isHandedBack(String path, String className) {
    return workspace.givenSource(className).filter(source -> uses.isAt(path, source)).isPresent();
  }

  /** The content of each, by its path among the generated sources. */
  private Map<String, String> outputsOf(Attempt attempt) {
    String module = workspace.searchPath.modulePrefix(attempt.subject().packageName());
    Map<String, String> outputs = new HashMap<>();
    attempt.allFiles().forEach(file -> outputs.put(module + file.path(), file.content()));
    return outputs;
  }

  private void delete(String path, Optional<String> simpleName) {
    try {
      Files.deleteIfExists(uses.resolve(path).orElseThrow());
      if (simpleName.isPresent() && classes.isPresent()) {
        Path folder = classes.get().resolve(path).resolveSibling("");
        for (String file : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
          if (file.matches(Pattern.quote(simpleName.get()) + "(\\$.*)?\\.class")) {
            Files.delete(folder.resolve(file));
          }
        }
      }
    } catch (IOException e) {
      throw ProcessorProblem.CANNOT_GENERATE.refuse(path, "its old copy cannot be removed");
    }
  }

  /** Takes a class that javac has just analysed. */
  void reportUsesIn(TreePath type) {
    if (!removed.isEmpty()) {
      new UseFinder().scan(type, null);
    }
  }

  private final class UseFinder extends TreePathScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      if (tree != null) {
        TreePath path = new TreePath(getCurrentPath(), tree);
        var element = trees.getElement(path);
        for (; element != null; element = element.getEnclosingElement()) {
          if (element instanceof TypeElement type && removed.remove(type.toString())) {
            String text =
                JavacReporter.headline(
                    ProcessorProblem.NO_LONGER_GENERATED.at(Location.NOWHERE, type));
            trees.printMessage(Diagnostic.Kind.ERROR, text, tree, path.getCompilationUnit());
          }
        }
      }
      return super.scan(tree, null);
    }
  }
}
