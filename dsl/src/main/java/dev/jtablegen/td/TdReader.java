package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code .td} files of one run; macros defined in one file stay defined for the next.
 *
 * <p>Statements are parsed on another thread while the caller iterates over them, and can be
 * iterated again. A mistake is reported when the iteration reaches it, and leaves a {@link
 * Statement.Invalid} in place of its statement.
 */
public final class TdReader {
  /** What the names of the prelude's files start with. */
  public static final String PRELUDE = "<prelude>/";

  /**
   * Its place in an include path is where the working directory is searched. If it has none, that
   * is first, as in llvm-tblgen.
   */
  public static final Path WORKING_DIRECTORY = Path.of("");

  private final ReaderState readerState;
  private final Diagnostics diagnostics;
  private @Nullable Thread reading;
  private Pace pace = new Pace(false);
  private boolean isOnePass;

  public TdReader(List<Path> includePath, Collection<String> macros, Diagnostics diagnostics) {
    this(includePath, macros, diagnostics, false);
  }

  private TdReader(
      List<Path> includePath,
      Collection<String> macros,
      Diagnostics diagnostics,
      boolean keepsComments) {
    this.diagnostics = diagnostics;
    readerState = new ReaderState(new IncludePath(includePath), keepsComments);
    define(macros);
  }

  /** Defines macros, as {@code -D} does, for what is read from now on. */
  public void define(Collection<String> macros) {
    List<String> given = new ArrayList<>(idleState().givenMacros);
    for (String macro : macros) {
      if (readerState.macros.add(macro)) {
        given.add(macro);
      }
      if (!Names.isDagName(macro)) {
        diagnostics.report(TdProblem.INVALID_MACRO_NAME.at(Location.NOWHERE, macro));
      }
    }
    readerState.givenMacros = List.copyOf(given);
  }

  /**
   * A reader that also yields each comment and blank line, as a {@link Statement.Comment}. Those
   * from inside a statement or member come just before it.
   */
  public static TdReader keepingComments(
      List<Path> includePath, Collection<String> macros, Diagnostics diagnostics) {
    return new TdReader(includePath, macros, diagnostics, true);
  }

  /** The file on disk that {@code include "name"} means. */
  public static Optional<Path> find(String name, List<Path> includePath) {
    return Optional.ofNullable(IncludePath.search(name, includePath));
  }

  /** A checksum of a file's text, which is the same however its lines end. */
  public static String checksum(Path file) {
    return IncludePath.load(Location.NOWHERE, file).checksum();
  }

  /** Warns if the include path has the file that a class stands in for, with another checksum. */
  public void warnIfChanged(String name, String checksum, String javaClass) {
    SourceFile file = idleState().includePath.onDisk(Location.NOWHERE, name);
    if (file != null && !file.checksum().equals(checksum)) {
      diagnostics.report(TdProblem.CHANGED_SINCE_CONVERTED.at(file.places().apply(0), javaClass));
    }
  }

  /** Changes how deeply what is read from now on may nest. */
  public void limitNesting(int levels) {
    idleState().maxNesting = levels;
  }

  /**
   * Says that what is read from now on is iterated only once, which saves the memory of keeping it.
   * The caller must {@link #finish}.
   */
  public void forgetOnceIterated() {
    isOnePass = true;
  }

  /** Waits until the last file has been read to its end. */
  public void finish() {
    pace.release();
    if (reading != null) {
      try {
        reading.join();
      } catch (InterruptedException e) {
        throw Pace.interrupted();
      }
    }
  }

  /** The statements of a main file. */
  public Iterable<Statement> read(Path file) {
    try {
      return parse(IncludePath.load(Location.NOWHERE, file));
    } catch (DiagnosticException e) {
      return List.of(invalid(e));
    }
  }

  /** The statements of a main file that is not on disk, such as standard input. */
  public Iterable<Statement> read(String fileName, byte[] content) {
    return parse(SourceFile.decode(fileName, content));
  }

  /** What {@code include "name"} means at that place: an include, or else an invalid statement. */
  public Statement include(Location location, String name) {
    try {
      SourceFile file = idleState().includePath.find(location, name);
      return new Statement.Include(
          location, name, file.name(), parse(file), readerState.givenMacros);
    } catch (DiagnosticException e) {
      return invalid(e);
    }
  }

  /**
   * Has a {@code .td} file that includes {@code name} get these statements in place of that file's.
   * They may include files themselves, so from now on files are read on the calling thread, and
   * ahead of the iteration.
   */
  public void replace(String name, Function<Location, List<Statement>> statements) {
    idleState().replacements.put(name, statements);
  }

  /** Statements from an annotation; {@code places} maps an offset to the user's source. */
  public Iterable<Statement> statements(String text, IntFunction<Location> places) {
    return parse(SourceFile.embedded(text, places));
  }

  /** One expression, as in an annotation; {@code places} maps an offset to the user's source. */
  public Optional<Expression> expression(String text, IntFunction<Location> places) {
    TokenStream in = new TokenStream(idleState(), SourceFile.embedded(text, places));
    try {
      Expression expression = new ExpressionParser(in).value();
      in.expect(Token.END);
      for (Object event : in.passed) {
        if (event instanceof Diagnostic diagnostic) {
          diagnostics.report(diagnostic);
        }
      }
      return Optional.of(expression);
    } catch (DiagnosticException e) {
      String advice =
          "this string is TableGen, in which operators are written as in !and(!gt(a, 1), !not(b))";
      diagnostics.report(e.diagnostic().withNote(e.diagnostic().location(), advice));
      return Optional.empty();
    }
  }

  /** The included files, sorted and spelt as llvm-tblgen's {@code -d} does. */
  public SortedSet<String> dependencies() {
    return new TreeSet<>(idleState().includePath.dependencies);
  }

  /** The names that were included, as they were written. */
  public SortedSet<String> includedNames() {
    return new TreeSet<>(idleState().includePath.names());
  }

  /** The branches that the preprocessor decided on, in order. */
  public List<Branch> branches() {
    return List.copyOf(idleState().branches);
  }

  private Statement invalid(DiagnosticException e) {
    diagnostics.report(e.diagnostic());
    return new Statement.Invalid(e.diagnostic().location(), null);
  }

  private Iterable<Statement> parse(SourceFile file) {
    finish();
    pace = new Pace(isOnePass && readerState.replacements.isEmpty());
    StatementStream out = new StatementStream(diagnostics, pace);
    Reading task = new Reading(readerState, file, out);
    if (readerState.replacements.isEmpty()) {
      reading = DeepStack.start("reader", task);
    } else {
      task.run();
    }
    return out;
  }

  /** The state, once the file before has been read to its end. */
  private ReaderState idleState() {
    finish();
    return readerState;
  }

  private record Reading(ReaderState readerState, SourceFile file, StatementStream out)
      implements Runnable {
    @Override
    public void run() {
      try {
        new StatementParser(new TokenStream(readerState, file), out).parseFile();
      } catch (RuntimeException | Error e) {
        out.fail(e);
      } finally {
        out.close();
      }
    }
  }
}
