package dev.jtablegen;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The lists of statements that are being written, one inside another. A statement runs as soon as
 * it is finished, unless it is part of a loop, a condition or a multiclass.
 */
final class Blocks {
  /** What a block does to the statements in it. */
  enum Kind {
    /** They are the description's own. */
    TOP,
    /** They share the scope around them. */
    DEFSET,
    /** They share the scope around them too, as the {@code let} has no braces. */
    BARE_LET,
    /** Their variables are local. */
    LET,
    /** They run later, as in a {@code foreach} or an {@code if}. */
    DEFERRED,
    /** They run later, and the names of their defs get a prefix. */
    MULTICLASS
  }

  /** One list of statements. */
  static final class Block {
    final List<Statement> statements;
    final boolean runsNow;
    final boolean isGlobal;
    final boolean isInMulticlass;
    final boolean isInLet;
    final boolean isInDefset;
    boolean isClosed;
    @Nullable Pending pending;

    private Block(Kind kind, @Nullable Block outer, List<Statement> statements) {
      this.statements = statements;
      boolean isLet = kind == Kind.LET || kind == Kind.BARE_LET;
      runsNow = outer == null || (outer.runsNow && (isLet || kind == Kind.DEFSET));
      isInLet = isLet || (outer != null && outer.isInLet);
      isInDefset = kind == Kind.DEFSET || (outer != null && outer.isInDefset);
      isGlobal = outer == null || (outer.isGlobal && !hasScope(kind));
      isInMulticlass = kind == Kind.MULTICLASS || (outer != null && outer.isInMulticlass);
    }
  }

  final Evaluator evaluator;
  final DslRun dslRun;
  final Locals locals;
  private Block current;
  private @Nullable UnaryOperator<Statement> rewriter;

  Blocks(DslRun dslRun) {
    this.evaluator = dslRun.evaluator;
    this.current = new Block(Kind.TOP, null, dslRun.statements);
    this.dslRun = dslRun;
    this.locals = new Locals(evaluator.records());
  }

  private static boolean hasScope(Kind kind) {
    return kind != Kind.DEFSET && kind != Kind.BARE_LET;
  }

  Block current() {
    return current;
  }

  /** Starts a statement, which makes the one before it take effect, and returns its location. */
  Location begin() {
    Location call = CallSite.here();
    if (!dslRun.equals(DslRun.current())) {
      throw DslProblem.MISPLACED_CALL.failure(
          call, "statements can be made only by describe(), on its thread, before it returns");
    } else if (dslRun.isInLambda()) {
      throw DslProblem.MISPLACED_CALL.failure(
          call, "a statement or read has no place in a record's body or an expression's lambda");
    }
    flush();
    return call;
  }

  /** Makes the statement that is still being built take effect. */
  void flush() {
    while (current.pending != null) {
      current.pending.finish();
    }
  }

  void rewriting(UnaryOperator<Statement> change, Runnable body) {
    UnaryOperator<Statement> outer = rewriter;
    rewriter = change;
    try {
      body.run();
      flush();
    } finally {
      rewriter = outer;
    }
  }

  void add(Statement written) {
    Statement statement = rewriter == null ? written : rewriter.apply(written);
    current.statements.add(statement);
    if (current.runsNow) {
      evaluator.execute(statement);
    }
  }

  /** Adds a statement that would declare {@code name}, or else a mark that it failed. */
  void add(Location call, String name, Supplier<Statement> statement) {
    Statement made = attempt(statement);
    add(made != null ? made : new Statement.Invalid(call, name));
  }

  /** Makes some syntax, or reports why not and returns null. */
  <T> @Nullable T attempt(Supplier<T> syntax) {
    try {
      return syntax.get();
    } catch (DiagnosticException mistake) {
      dslRun.report(mistake.diagnostic());
      return null;
    }
  }

  /** Runs {@code body} in a block of its own, and returns the statements that it made. */
  List<Statement> nest(Kind kind, Runnable body) {
    Block outer = current;
    Block block = new Block(kind, outer, new ArrayList<>());
    int variables = locals.mark();
    int binders = LambdaNode.madeIn(dslRun).size();
    current = block;
    try {
      body.run();
      flush();
      if (hasScope(kind)) {
        checkUnused(binders);
      }
      return block.statements;
    } finally {
      current = outer;
      block.isClosed = true;
      if (hasScope(kind)) {
        locals.restore(variables);
      }
    }
  }

  /** Checks each filter, map and fold that was made since {@code mark} and never used. */
  void checkUnused(int mark) {
    for (Expression unused : LambdaNode.takeUnused(dslRun, mark, locals, current.isInMulticlass)) {
      if (current.runsNow) {
        evaluator.check(unused);
      } else {
        add(new Statement.Defvar(unused.location(), locals.invent("unused"), unused));
      }
    }
  }
}
