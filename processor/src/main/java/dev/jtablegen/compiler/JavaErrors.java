package dev.jtablegen.compiler;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.jtablegen.Num;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Passes on the errors of the nested compiler, in TableGen's terms where it has better ones. */
public final class JavaErrors implements DiagnosticListener<JavaFileObject> {
  private static final Set<String> TAKE_PREDICATES = Set.of("filter", "anyMatch");
  private static final String RETURNED_TYPE =
      "(\\w+) cannot be converted|equality constraints: (?:\\w+\\.)*(\\w+)";

  private final Diagnostics diagnostics;

  JavaErrors(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Whether a diagnostic says that a name is unknown, which generating it would cure. */
  public static boolean isUnresolvedName(Diagnostic diagnostic) {
    return diagnostic.tag().equals(CompilerProblem.UNRESOLVED_JAVA_NAME.tag());
  }

  @Override
  public void report(javax.tools.Diagnostic<? extends JavaFileObject> found) {
    String code = found.getCode();
    // The second only ever follows another error about the same import.
    if (found.getKind() != javax.tools.Diagnostic.Kind.ERROR
        || code.equals("compiler.err.static.imp.only.classes.and.interfaces")) {
      return;
    }
    String message = inOneLine(found.getMessage(Locale.ROOT));
    int offset = (int) found.getPosition();
    if (!ProgramFiles.isSource(found.getSource()) || offset < 0) {
      diagnostics.report(CompilerProblem.JAVA_ERROR.at(Location.NOWHERE, message));
      return;
    }
    JavaFile file = ProgramFiles.fileOf(found.getSource());
    Problem problem =
        namesUnknownSymbol(code)
            ? CompilerProblem.UNRESOLVED_JAVA_NAME
            : CompilerProblem.JAVA_ERROR;
    Optional<Diagnostic> better =
        code.equals("compiler.err.prob.found.req") && message.contains(Num.class.getName())
            ? badPredicate(message, file, offset)
            : Optional.empty();
    diagnostics.report(better.orElseGet(() -> problem.at(file.text().at(offset), message)));
  }

  /** javac gives details on further lines, and a tag belongs on the first. */
  private static String inOneLine(String message) {
    return String.join(
        "; ", message.lines().map(line -> line.strip().replaceAll(" +", " ")).toList());
  }

  static boolean namesUnknownSymbol(String code) {
    return code.startsWith("compiler.err.cant.resolve")
        || code.startsWith("compiler.err.cant.access")
        || code.equals("compiler.err.doesnt.exist")
        || code.equals("compiler.err.import.static.not.found");
  }

  /** javac explains a string that is returned for a predicate by the bounds of a type variable. */
  private static Optional<Diagnostic> badPredicate(String message, JavaFile file, int offset) {
    Matcher returned = Pattern.compile(RETURNED_TYPE).matcher(message);
    if (!message.contains("lambda") || !returned.find() || !isInPredicate(file, offset)) {
      return Optional.empty();
    }
    String type = returned.group(1) != null ? returned.group(1) : returned.group(2);
    String advice =
        type.equalsIgnoreCase("boolean")
            ? "; Java's ==, equals and && see no values here, so use eq(...) and and(...)"
            : "";
    return Optional.of(CompilerProblem.BAD_PREDICATE.at(file.text().at(offset), type, advice));
  }

  /** Whether the innermost lambda around an offset is a predicate. */
  private static boolean isInPredicate(JavaFile source, int offset) {
    ParsedFile file = Javac.parse(source.code());
    for (Tree tree : ParsedFile.nodesOf(file.unit())) {
      if (tree instanceof MethodInvocationTree call
          && call.getMethodSelect() instanceof MemberSelectTree method
          && call.getArguments().stream()
              .filter(LambdaExpressionTree.class::isInstance)
              .anyMatch(lambda -> file.start(lambda) <= offset && offset < file.end(lambda))) {
        return TAKE_PREDICATES.contains(method.getIdentifier().toString());
      }
    }
    return false;
  }
}
