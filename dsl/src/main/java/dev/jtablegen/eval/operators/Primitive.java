package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One use of an operator with up to three operands, all of which it needs. Each subclass covers a
 * family of operators: a static {@code build} checks the types, and {@link #fold} computes.
 */
public abstract class Primitive {
  /** Fills the places of operands that an operator does not have. */
  static final Term ABSENT = new UnsetTerm(null, "");

  final String spelling;
  final TermType type;
  final Location location;

  Primitive(String spelling, TermType type, Location location) {
    this.spelling = spelling;
    this.type = type;
    this.location = location;
  }

  /**
   * The result, or null while the operands do not determine one.
   *
   * @throws DiagnosticException if they never can
   */
  abstract @Nullable Term fold(Term a, Term b, Term c, Pass pass);

  /** The result if the first operand decides it alone, which leaves the others unevaluated. */
  @Nullable Term shortCircuit(Term a) {
    return null;
  }

  /** Whether the result depends on which records exist. */
  boolean looksUp() {
    return false;
  }

  public final Term apply(Term a, Term b, Term c, Pass pass) {
    if (((a.summary | b.summary | c.summary) & Summary.FAILED) == 0) {
      try {
        Term result = fold(a, b, c, pass);
        if (result != null) {
          return result;
        }
      } catch (DiagnosticException e) {
        return new Failure(new Unfolded(this, a, b, c), e.diagnostic());
      }
    }
    return new Unfolded(this, a, b, c);
  }

  public final Term apply(Term a, Term b, Pass pass) {
    return apply(a, b, ABSENT, pass);
  }

  public final Term apply(Term a, Pass pass) {
    return apply(a, ABSENT, ABSENT, pass);
  }

  public final Term unfolded(Term a) {
    return new Unfolded(this, a, ABSENT, ABSENT);
  }

  /** Room for the elements of a result, if the limits allow so many. */
  final Term[] newElements(long count, Evaluation evaluation) {
    evaluation.limits.checkList(count, spelling, location);
    evaluation.budget.spendOnElements(count);
    return new Term[(int) count];
  }

  /** Joins two lists, if the limits allow it. */
  final ListTerm concat(ListTerm left, ListTerm right, Evaluation evaluation) {
    evaluation.limits.checkList((long) left.size + right.size, spelling, location);
    ListTerm joined = left.concat(right);
    evaluation.budget.spendOnElements(joined.copiedFrom(left, right));
    return joined;
  }

  final DiagnosticException failure(Problem problem, Object... arguments) {
    return problem.failure(location, arguments);
  }

  /** Says why operands that are all resolved and set still gave no result. */
  Diagnostic explain(List<Term> operands, Location at) {
    return EvalProblem.BAD_OPERANDS.at(
        at, spelling, operands.stream().map(Term::brief).collect(Collectors.joining(", ")));
  }

  void printTo(TextOutput out, Term a, Term b, Term c) {
    a.printTo(out.append(spelling).append('('));
    if (!b.is(ABSENT)) {
      b.printTo(out.append(',').append(' '));
    }
    if (!c.is(ABSENT)) {
      c.printTo(out.append(',').append(' '));
    }
    out.append(')');
  }
}
