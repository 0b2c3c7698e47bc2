package dev.jtablegen.processor;

import com.sun.source.tree.Tree;
import dev.jtablegen.compiler.JavaErrors;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a description that uses its own output so, in one error. */
final class CircularUse {
  /** How the backends end the names of their classes. */
  private static final String GENERATED_NAME =
      "\\b(\\p{Lu}\\w*?)(Table|Registers|Intrinsics|Opcodes|Features|Combiner|CombinerDriver|Ir)\\b";

  /** Libraries have such names too, so these count only after the very name of a target. */
  private static final String TARGETS_NAME =
      "\\b(\\p{Lu}\\w*?)((Text)?Assembler|Decoder|Encoder|Printer|Parser|Visitor|Shrinker|Selector"
          + "|Conventions|CalleeSaved|Operands|Inst|InstInfo|Label|Reg|SubReg|RegisterClass)\\b";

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
        Optional<String> name = generatedName(missing, attempt);
        if (name.isPresent()) {
          return Optional.of(ProcessorProblem.USES_GENERATED.at(error.location(), name.get()));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<String> generatedName(String message, Attempt attempt) {
    Matcher name = Pattern.compile(GENERATED_NAME).matcher(message);
    if (name.find()
        && (attempt.subject().settings().imports().length > 0
            || isIn(attempt, "(?i)\\b" + name.group(1) + "\\b|\"" + name.group() + "\""))) {
      return Optional.of(name.group());
    }
    return Pattern.compile(TARGETS_NAME)
        .matcher(message)
        .results()
        .filter(found -> isIn(attempt, "\"" + found.group(1) + "\""))
        .map(MatchResult::group)
        .findFirst();
  }

  private static boolean isIn(Attempt attempt, String regex) {
    Pattern pattern = Pattern.compile(regex);
    return attempt.source().sourceFiles().stream()
        .anyMatch(file -> pattern.matcher(file.code()).find());
  }
}
