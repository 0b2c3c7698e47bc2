package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Statement;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a file with those of its includes spliced in, seen one at a time.
 *
 * <p>Whatever else lies between two tokens is an event: an {@link Inclusion} that starts, its
 * {@link Exit}, a {@link Statement.Comment}, a {@link Diagnostic}, or a {@link Statement.Invalid}
 * for a file that could not be included. Between statements the parser takes them; inside one they
 * are <em>passed</em>, and it collects them when the statement ends.
 */
final class TokenStream {

  private static final int MAX_INCLUDE_DEPTH = 1_000;
  private static final int MAX_INCLUDES = 100_000;

  /** One reading of a file. */
  static final class Inclusion {
    private final Location location;
    private final String name;
    private final SourceFile file;
    private final List<String> macros;

    /** Whether the parser has got beyond its last token. */
    boolean isFinished;

    private final @Nullable Inclusion parent;
    private final int depth;
    private final int macroCount;
    private final Lexer lexer;
    private final Preprocessor preprocessor;

    private Inclusion(
        TokenStream stream,
        @Nullable Inclusion parent,
        Location location,
        String name,
        SourceFile file) {
      this.parent = parent;
      this.location = location;
      this.name = name;
      this.file = file;
      ReaderState readerState = stream.readerState;
      macros = new ArrayList<>(parent == null ? readerState.givenMacros : parent.macros);
      if (parent != null) {
        macros.addAll(parent.preprocessor.defined);
      }
      depth = parent == null ? 0 : parent.depth + 1;
      macroCount = readerState.macros.size();
      lexer = new Lexer(file, readerState.words, readerState.keepsComments);
      preprocessor = new Preprocessor(lexer, readerState, stream.events);
    }

    Statement.Include with(Iterable<Statement> body) {
      return new Statement.Include(location, name, file.name(), body, macros);
    }
  }

  private record Exit(Inclusion inclusion) {}

  private final ReaderState readerState;
  private final List<Object> events = new ArrayList<>();
  private int eventsTaken;
  private Inclusion current;
  private int includeCount;
  private int nesting;

  /** The events inside the statements being parsed. */
  final List<Object> passed = new ArrayList<>();

  Lexer lexer;
  Token token = Token.END;

  /** The number of braces that are open before the current token. */
  int braces;

  TokenStream(ReaderState readerState, SourceFile file) {
    this.readerState = readerState;
    current = new Inclusion(this, null, Location.NOWHERE, file.name(), file);
    lexer = current.lexer;
    advance();
  }

  void advance() {
    if (token == Token.LEFT_BRACE) {
      braces++;
    } else if (token == Token.RIGHT_BRACE) {
      braces--;
    }
    if (!events.isEmpty()) {
      passEvents();
    }
    Token next = lexer.next();
    while (next != Token.IDENTIFIER && absorb(next)) {
      next = lexer.next();
    }
    token = next;
  }

  private boolean absorb(Token next) {
    switch (next) {
      case DIRECTIVE -> current.preprocessor.obey();
      case INCLUDE -> include();
      case BLANK_LINE -> events.add(new Statement.Comment(location(), "", false));
      case COMMENT ->
          events.add(new Statement.Comment(location(), lexer.spelling(), !lexer.atLineStart()));
      case END -> {
        current.preprocessor.finish();
        if (current.parent == null) {
          return false;
        }
        returnTo(current.parent);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void returnTo(Inclusion parent) {
    events.add(new Exit(current));
    current = parent;
    lexer = parent.lexer;
  }

  private void include() {
    do {
      token = lexer.next();
    } while (token == Token.COMMENT || token == Token.BLANK_LINE);
    Location at = location();
    try {
      if (token != Token.QUOTED) {
        throw expected("a file name in quotes");
      }
      String name = lexer.text;
      Function<Location, List<Statement>> replacement = readerState.replacements.get(name);
      if (replacement != null) {
        events.add(new Statement.Include(at, name, "", replacement.apply(at)));
        return;
      }
      SourceFile file = readerState.includePath.find(at, name);
      checkIncludeEnds(at, name, file);
      current = new Inclusion(this, current, at, name, file);
      lexer = current.lexer;
      events.add(current);
    } catch (DiagnosticException e) {
      events.add(e.diagnostic());
      events.add(new Statement.Invalid(at, null));
    }
  }

  private void checkIncludeEnds(Location at, String name, SourceFile file) {
    // Macros are never undefined, so with as many as last time the file would do the same again.
    for (Inclusion outer = current;
        outer != null && outer.macroCount == readerState.macros.size();
        outer = outer.parent) {
      if (isSameFile(outer.file, file)) {
        throw TdProblem.INCLUDE_CYCLE.failure(at, name);
      }
    }
    if (current.depth == MAX_INCLUDE_DEPTH) {
      throw TdProblem.TOO_MANY_INCLUDES.failure(at, MAX_INCLUDE_DEPTH, "inside one another");
    }
    if (++includeCount > MAX_INCLUDES) {
      // Giving up on the open files keeps a tree of includes from reporting this at every leaf.
      while (current.parent != null) {
        returnTo(current.parent);
      }
      throw TdProblem.TOO_MANY_INCLUDES.failure(at, MAX_INCLUDES, "from one file");
    }
  }

  /** Includes do not depend on where the including file is, so its name and text identify it. */
  private static boolean isSameFile(SourceFile a, SourceFile b) {
    return a.text().equals(b.text())
        && new File(a.name()).getName().equals(new File(b.name()).getName());
  }

  /** Takes the next event before the current token. The end of an include is only marked on it. */
  @Nullable Object takeEvent() {
    if (eventsTaken == events.size()) {
      events.clear();
      eventsTaken = 0;
      return null;
    }
    Object event = events.get(eventsTaken++);
    if (event instanceof Exit exit) {
      exit.inclusion().isFinished = true;
    }
    return event;
  }

  private void passEvents() {
    for (Object event = takeEvent(); event != null; event = takeEvent()) {
      if (!(event instanceof Statement.Comment comment && comment.text().isEmpty())) {
        passed.add(event);
      }
    }
  }

  Location location() {
    return lexer.location();
  }

  /** Moves past the current token, and returns its place. */
  Location take() {
    Location at = location();
    advance();
    return at;
  }

  /** Moves past the current token if it is of that kind. */
  boolean accept(Token kind) {
    if (token != kind) {
      return false;
    }
    advance();
    return true;
  }

  void expect(Token kind) {
    if (token != kind) {
      throw expected(kind.description());
    }
    advance();
  }

  /** Moves past the token that closes a list of items with commas between them. */
  void expectClosing(Token kind) {
    if (token != kind) {
      throw expected("',' or " + kind.description());
    }
    advance();
  }

  /** Takes the text of a token of that kind. */
  String text(Token kind, String what) {
    if (token != kind) {
      throw expected(what);
    }
    String text = lexer.text;
    advance();
    return text;
  }

  Identifier identifier(String what) {
    return new Identifier(location(), text(Token.IDENTIFIER, what));
  }

  /** The error for a current token that is not {@code what} the grammar needs. */
  DiagnosticException expected(String what) {
    if (token == Token.MALFORMED) {
      return lexer.mistake().toException();
    }
    String found =
        switch (token) {
          case IDENTIFIER, DAG_NAME, OPERATOR, DECIMAL, HEXADECIMAL, BINARY ->
              "'" + lexer.spelling() + "'";
          default -> (token.keyword.isEmpty() ? "" : "the keyword ") + token.description();
        };
    return TdProblem.SYNTAX.failure(location(), what, found);
  }

  /** Goes one level deeper into the tree, and returns the level to {@link #ascendTo} afterwards. */
  int descend() {
    if (nesting == readerState.maxNesting) {
      throw TdProblem.NESTED_TOO_DEEPLY.failure(location(), nesting);
    }
    return nesting++;
  }

  int nesting() {
    return nesting;
  }

  void ascendTo(int level) {
    nesting = level;
  }
}
