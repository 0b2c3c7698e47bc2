package dev.jtablegen.processor;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.jtablegen.compiler.ClassNames;
import dev.jtablegen.compiler.JavaErrors;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.compiler.SourceFile;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a description that uses its own output so, in one error. */
final class CircularUse {
  /** How the backends end the names of their classes. */
  private static final String GENERATED_NAME =
      "\\b(\\p{Lu}\\w*?)(Table|Registers|Intrinsics|Opcodes|Features|Combiner|CombinerDriver|Ir)\\b";

  private CircularUse() {}

  /** For a description that compiled against the copy of an earlier build. */
  static Diagnostic of(String className, Attempt attempt, CompilationWorkspace workspace) {
    String name = ClassNames.withoutPackage(className);
    for (SourceFile source : attempt.source().sourceFiles()) {
      Optional<ParsedFile> file = workspace.unit(source.name());
      List<Tree> mentions = file.isPresent() ? mentions(file.get(), name) : List.of();
      if (!mentions.isEmpty()) {
        Location place = source.text().at(file.orElseThrow().caret(mentions.get(0)));
        return ProcessorProblem.USES_GENERATED.at(place, name);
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

  private static List<Tree> mentions(ParsedFile file, String name) {
    List<Tree> found = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if ((tree instanceof IdentifierTree plain && plain.getName().contentEquals(name))
            || (tree instanceof MemberSelectTree select
                && select.getIdentifier().contentEquals(name))) {
          found.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(file.unit(), null);
    return found;
  }
}
