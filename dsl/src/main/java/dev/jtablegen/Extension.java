package dev.jtablegen;

import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import dev.jtablegen.td.TdReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a vocabulary needs beyond plain statements: builders that take effect later, and errors at
 * the call that its user made. {@link Scope#extension} returns it.
 */
public final class Extension {
  private final Blocks blocks;
  private final TdReader reader;
  private final Queue<Runnable> lastSteps = new ArrayDeque<>();
  private final Set<String> included = new HashSet<>();
  private final List<Diagnostic> unusedReplacements = new ArrayList<>();

  Extension(Blocks blocks) {
    this.blocks = blocks;
    this.reader = blocks.dslRun.reader;
  }

  /** For hosts, which alone can make a run. */
  public static Scope scopeOf(DslRun dslRun) {
    Scope td = new Scope(new Blocks(dslRun));
    dslRun.endWith(td.extension()::finish);
    return td;
  }

  /** Where the description made the call that is now running. */
  public Location here() {
    return CallSite.here();
  }

  /**
   * The place of something that the running call declares. If that call is in a helper method and
   * declares others too, this is the call of the helper.
   */
  public Location ownCall() {
    return blocks.dslRun.ownCall();
  }

  /** A place in the declaration of a class, for what an annotation defines. */
  public Location locate(DeclarationSite site) {
    return blocks.dslRun.locate(site);
  }

  /** A value whose mistakes are reported at {@code location}. */
  public Any valueAt(Location location, Object value) {
    Passed operand = Passed.of(value, location);
    return new Any((locals, use) -> operand.toSyntax(locals));
  }

  /** A type, for a statement that is already syntax. */
  public static TypeSyntax syntaxOf(TdType<?> type, Location at) {
    return type.toSyntax(at);
  }

  /** Locates every statement and expression that {@code work} makes at one place. */
  public void at(Location location, Runnable work) {
    blocks.dslRun.pin(location, work);
  }

  /** Runs {@code work} so that a mistake that would end the description ends only that. */
  public void independently(Runnable work) {
    try {
      work.run();
      blocks.flush();
    } catch (DiagnosticException mistake) {
      report(mistake.diagnostic());
    } catch (Reads.Abandoned expected) {
      // Its cause is reported.
    }
  }

  /** What to throw to end the description over a mistake that is already reported. */
  public static RuntimeException abandon() {
    return new Reads.Abandoned();
  }

  /** Reports a mistake, and carries on. */
  public void report(Diagnostic diagnostic) {
    blocks.dslRun.report(diagnostic);
  }

  /** Reports a mistake in the running call, and carries on. */
  public void report(Problem problem, Object... arguments) {
    report(problem.at(here(), arguments));
  }

  /** What to throw to end the description over a mistake in the running call. */
  public DiagnosticException failure(Problem problem, Object... arguments) {
    return problem.failure(here(), arguments);
  }

  /**
   * Begins a statement that a builder completes. Its {@code effect} makes ordinary statements,
   * which are located at the running call.
   *
   * @param what the subject of messages about it, such as {@code "table 'Loads'"}
   */
  public Pending pending(String what, Runnable effect) {
    return new Pending(blocks, blocks.begin(), what, effect);
  }

  /** Runs {@code step} after the last statement of the description, located at the running call. */
  public void atEnd(Runnable step) {
    Location call = here();
    lastSteps.add(() -> at(call, step));
  }

  /** The one object of this class that the evaluation has, made on first use. */
  public <T> T state(Class<T> type, Supplier<T> first) {
    return blocks.dslRun.state(type, first);
  }

  /** Includes {@code file} unless the class, which it declares, is already defined. */
  public void includeFor(String className, String file) {
    Location call = blocks.begin();
    if (blocks.evaluator.records().findClass(className).isPresent()) {
      return;
    } else if (blocks.current().isInLet || !blocks.current().runsNow) {
      throw DslProblem.HEADER_IN_SCOPE.failure(call, file);
    }
    includeOnce(file, call);
  }

  /** Whether a def made now is defined at once and as written, with no let or defset around it. */
  public boolean isAtTopLevel() {
    Blocks.Block block = blocks.current();
    return block.runsNow && !block.isInLet && !block.isInDefset;
  }

  /** What is defined so far. Unlike {@link Scope#records}, it leaves a builder unfinished. */
  public RecordSet peek() {
    return blocks.evaluator.records();
  }

  /** The record of a def. It finishes a builder only if that may be the one that defines it. */
  public Optional<DefRecord> peek(Rec def) {
    String name = Require.nonNull(def, "the def").constantName();
    return name == null
        ? Optional.of(Reads.read(blocks, def, Reads::record))
        : definedSoFar(() -> peek().findDef(name));
  }

  /** The same for a class. */
  public Optional<ClassRecord> peek(RecClass type) {
    String name = Require.nonNull(type, "the class").name();
    return definedSoFar(() -> peek().findClass(name));
  }

  private <T> Optional<T> definedSoFar(Supplier<Optional<T>> lookUp) {
    if (lookUp.get().isEmpty()) {
      blocks.begin();
    }
    return lookUp.get();
  }

  /** Whether the defs of a class have an enum. */
  public static boolean hasEnum(String className, RecordSet records) {
    return ColumnTypes.enumOf(className, records).isPresent();
  }

  /** Runs {@code body} with each of its statements changed, in place of any earlier change. */
  public void rewriting(UnaryOperator<Statement> change, Runnable body) {
    blocks.begin();
    Require.nonNull(body, "the lambda");
    blocks.rewriting(change, body);
  }

  /** The syntax of a value, located at the running call. */
  public Expression syntaxOf(Expr value) {
    return Passed.of(value, here()).toSyntax(blocks.locals);
  }

  /** Makes a statement that is already syntax. */
  public void add(Statement statement) {
    blocks.begin();
    run(statement);
  }

  /** An expression that is already syntax. */
  public Any expression(Expression syntax) {
    return new Any((locals, use) -> syntax);
  }

  /** Reads the TableGen in an annotation's attribute; if that fails, the mistake is reported. */
  public Optional<Any> parse(String text, DeclarationSite attribute) {
    return reader
        .expression(text, offset -> locate(attribute.character(text, offset)))
        .map(this::expression);
  }

  void include(String file, Location call) {
    included.add(file);
    run(reader.include(call, file));
  }

  void includeOnce(String file, Location call) {
    if (!included.contains(file)) {
      include(file, call);
    }
  }

  void replace(String file, Location call, Supplier<List<Statement>> statements) {
    Diagnostic unused = DslProblem.UNUSED_REPLACEMENT.at(call, file);
    unusedReplacements.add(unused);
    reader.replace(
        file,
        at -> {
          unusedReplacements.remove(unused);
          return statements.get();
        });
  }

  private void run(Statement statement) {
    if (statement instanceof Statement.Include include) {
      included.add(include.name());
    }
    blocks.add(statement);
  }

  private void finish() {
    blocks.flush();
    while (!lastSteps.isEmpty()) {
      lastSteps.remove().run();
      blocks.flush();
    }
    blocks.checkUnused(0);
    for (Diagnostic unused : unusedReplacements) {
      report(unused);
    }
  }
}
