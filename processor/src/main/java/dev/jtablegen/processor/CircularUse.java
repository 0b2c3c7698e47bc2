package dev.jtablegen.processor;

import com.sun.source.tree.Tree;
import dev.jtablegen.compiler.JavaErrors;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a description that uses its own output so, in one error. */
final class CircularUse {
  /** How the backends end the names of their classes. */
  private static final String GENERATED_NAME =
      "\\b(\\p{Lu}\\w*?)(Table|Registers|Intrinsics|Opcodes|Features|Combiner|CombinerDriver|Ir)\\b";

  private CircularUse() {}

  /** For a description that compiled against the copy of an earlier build. */
  static Diagnostic of(String className, Attempt attempt, CompilationWorkspace workspace) {
    String name = ClassNames.withoutPackage(className);
    for (JavaFile source : attempt.source().sourceFiles()) {
      ParsedFile file = workspace.unit(source.name()).orElse(null);
      if (file != null) {
        for (Tree tree : ParsedFile.nodesOf(file.unit())) {
          if (ParsedFile.lastName(tree).equals(name)) {
            return ProcessorProblem.USES_GENERATED.at(source.text().at(file.caret(tree)), name);
          }
        }
      }
    }
    return ProcessorProblem.USES_GENERATED.at(Location.NOWHERE, name);
  }

  /**
   * For a description that does not compile, so that its output is not known. A missing class is
   * taken for output if it is named as the backends name theirs, after a word of the description.
   */
  static Optional<Diagnostic> suspectedIn(Attempt attempt) {
    for (Diagnostic error : attempt.messages()) {
      if (JavaErrors.isUnresolvedName(error)) {
        // The last part names the class that the error is in.
        String missing = error.message().split("; location:", -1)[0];
        Matcher name = Pattern.compile(GENERATED_NAME).matcher(missing);
        if (name.find() && isNamedIn(attempt, name.group(1), name.group())) {
          return Optional.of(ProcessorProblem.USES_GENERATED.at(error.location(), name.group()));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isNamedIn(Attempt attempt, String stem, String whole) {
    Pattern word =
        Pattern.compile("\\b" + stem + "\\b|\"" + whole + "\"", Pattern.CASE_INSENSITIVE);
    return attempt.subject().settings().imports().length > 0
        || attempt.source().sourceFiles().stream()
            .anyMatch(source -> word.matcher(source.text().text()).find());
  }
}
