package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.records.HistoryStep;
import dev.jtablegen.eval.statements.Declarer;
import dev.jtablegen.eval.statements.StatementRunner;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns statements into records, in program order. It reports each mistake and carries on, and
 * never throws for one. Deep recursion in a description needs a thread with a large stack.
 */
public final class Evaluator {
  private final Evaluation evaluation;
  private final StatementRunner runner;

  public Evaluator(Diagnostics diagnostics) {
    this(diagnostics, Limits.DEFAULT);
  }

  public Evaluator(Diagnostics diagnostics, Limits limits) {
    this(diagnostics, limits, null);
  }

  public Evaluator(Diagnostics diagnostics, Limits limits, @Nullable Observer observer) {
    this.evaluation = new Evaluation(diagnostics, limits, observer);
    this.runner = new StatementRunner(evaluation);
  }

  /** Makes {@link DefRecord#historyOf} work, at some cost in memory. Call it first. */
  public void keepHistory() {
    evaluation.firstStep = new HistoryStep(evaluation);
  }

  /**
   * Locates each class instance where llvm-tblgen's dumps do, which may be in another class that
   * spells it alike. That costs time, and makes messages less exact. Call it first.
   */
  public void placeInstancesAsLlvmDoes() {
    evaluation.instances.placeAsLlvmDoes();
  }

  public void execute(Statement statement) {
    runner.run(statement);
  }

  /** Runs {@code body}, which may execute statements, in place of the let's own body. */
  public void within(Statement.Let let, Runnable body) {
    runner.let(let, body);
  }

  /** Runs {@code body}, which may execute statements, in place of the defset's own body. */
  public void within(Statement.Defset defset, Runnable body) {
    runner.defset(defset, body);
  }

  /** Executes a defvar and returns its value, or reports why it has none. */
  public Optional<Value> define(Statement.Defvar defvar) {
    return known(
        defvar.location(), defvar.value(), () -> Declarer.defvar(defvar, runner.expressions()));
  }

  /** Reports what using an expression here would report, and leaves no record behind. */
  public void check(Expression expression) {
    evaluation.instances.trial(
        () ->
            known(expression.location(), expression, () -> runner.expressions().build(expression)));
  }

  /** The value of what {@code builder} makes of an expression, or else reports why it has none. */
  private Optional<Value> known(Location statement, Expression written, Supplier<Term> builder) {
    try {
      Term value = evaluation.finalValueOf(builder.get());
      if (value.isResolved()) {
        return Optional.of(value);
      }
      evaluation.reporter.report(value.explain(written.location()));
    } catch (DiagnosticException e) {
      evaluation.reporter.report(e.diagnostic());
    } catch (Overrun e) {
      evaluation.reporter.report(e.diagnostic.orAt(statement));
    }
    return Optional.empty();
  }

  /** A live view of what is defined so far. */
  public RecordSet records() {
    return evaluation.records;
  }
}
