package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Obeys the directives of one file. */
final class Preprocessor {
  private record Branch(
      Location location, String macro, boolean isElse, boolean needsMacro, boolean isLive) {}

  private final Lexer lexer;
  private final Session session;
  private final List<Object> events;
  private final Deque<Branch> open = new ArrayDeque<>();

  Preprocessor(Lexer lexer, Session session, List<Object> events) {
    this.lexer = lexer;
    this.session = session;
    this.events = events;
  }

  /** Obeys the directive that the lexer is at, and skips the lines that it turns off. */
  void obey() {
    do {
      directive();
    } while (!isLive() && lexer.skipToDirective());
  }

  /** Checks that the file has closed its conditionals. */
  void finish() {
    if (!open.isEmpty()) {
      Diagnostic unmatched =
          TdProblem.UNMATCHED_DIRECTIVE.at(lexer.location(), "the end of the file", "#endif");
      events.add(unmatched.withNote(open.peek().location(), "this is still open"));
      open.clear();
    }
  }

  private boolean isLive() {
    return open.isEmpty() || open.peek().isLive();
  }

  private void directive() {
    String directive = lexer.text;
    Location at = lexer.location();
    if (directive.equals("#define") && !isLive()) {
      return;
    }
    boolean takesName = !directive.equals("#else") && !directive.equals("#endif");
    String macro = takesName ? lexer.macroName() : "";
    if (takesName && macro.isEmpty()) {
      events.add(TdProblem.MALFORMED_DIRECTIVE.at(at, "a macro name", directive));
    } else if (!lexer.skipToLineEnd()) {
      String written = (directive + " " + macro).strip();
      events.add(TdProblem.MALFORMED_DIRECTIVE.at(at, "the end of the line", written));
    }
    lexer.skipLine();
    switch (directive) {
      case "#ifdef" -> enter(at, macro, false, true);
      case "#ifndef" -> enter(at, macro, false, false);
      case "#define" -> define(at, macro);
      default -> leave(at, directive);
    }
  }

  private void enter(Location at, String macro, boolean isElse, boolean needsMacro) {
    enter(
        new Branch(
            at,
            macro,
            isElse,
            needsMacro,
            isLive() && session.macros.contains(macro) == needsMacro));
  }

  private void enter(Branch branch) {
    if (!branch.isLive() && isLive()) {
      session.skipped(new SkippedBranch(branch.location(), branch.macro(), branch.needsMacro()));
    }
    open.push(branch);
  }

  private void define(Location at, String macro) {
    if (!session.macros.add(macro)) {
      events.add(TdProblem.MACRO_REDEFINED.at(at, macro));
    }
  }

  private void leave(Location at, String directive) {
    boolean isElse = directive.equals("#else");
    if (open.isEmpty() || (isElse && open.peek().isElse())) {
      events.add(
          TdProblem.UNMATCHED_DIRECTIVE.at(at, directive, "an #ifdef or #ifndef of its own"));
      return;
    }
    Branch closed = open.pop();
    if (isElse) {
      enter(
          new Branch(at, closed.macro(), true, !closed.needsMacro(), isLive() && !closed.isLive()));
    }
  }
}
