package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Obeys the directives of one file. */
final class Preprocessor {
  private record Open(Branch branch, boolean isElse) {}

  private final Lexer lexer;
  private final ReaderState readerState;
  private final List<Object> events;
  private final Deque<Open> open = new ArrayDeque<>();

  /** The macros that this file has defined so far. */
  final List<String> defined = new ArrayList<>();

  Preprocessor(Lexer lexer, ReaderState readerState, List<Object> events) {
    this.lexer = lexer;
    this.readerState = readerState;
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
      events.add(unmatched.withNote(open.peek().branch().location(), "this is still open"));
      open.clear();
    }
  }

  private boolean isLive() {
    return open.isEmpty() || open.peek().branch().isTaken();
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
      events.add(TdProblem.MALFORMED_DIRECTIVE.at(lexer.here(), "the end of the line", written));
    }
    lexer.skipLine();
    boolean isDefined = readerState.macros.contains(macro);
    switch (directive) {
      case "#ifdef" -> enter(new Branch(at, macro, true, isLive() && isDefined), false);
      case "#ifndef" -> enter(new Branch(at, macro, false, isLive() && !isDefined), false);
      case "#define" -> define(at, macro);
      default -> leave(at, directive);
    }
  }

  private void enter(Branch branch, boolean isElse) {
    if (isLive()) {
      readerState.branches.add(branch);
    }
    open.push(new Open(branch, isElse));
  }

  private void define(Location at, String macro) {
    if (readerState.macros.add(macro)) {
      defined.add(macro);
    } else {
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
    Branch closed = open.pop().branch();
    if (isElse) {
      enter(
          new Branch(at, closed.macro(), !closed.needsMacro(), isLive() && !closed.isTaken()),
          true);
    }
  }
}
