package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.DagTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code !foreach}, {@code !filter} or {@code !sort}, until its source is known. The last two also
 * wait for their body to be known for every element.
 */
final class Traversal extends Term {
  /** An element, and what the body is for it. */
  private record Result(Term element, Term value) {}

  private final Kind kind;
  private final Lambda lambda;
  private final Term source;
  private final Term body;

  /** The first result that is of no use as a predicate or a key. */
  private final @Nullable Result undecided;

  private Traversal(
      Kind kind, Lambda lambda, Term source, Term body, TermType type, @Nullable Result undecided) {
    super(
        type,
        source.summary
            | lambda.summarize(body)
            | (undecided == null ? 0 : undecided.value.summary & Summary.FAILED),
        1L + source.weight + body.weight);
    this.kind = kind;
    this.lambda = lambda;
    this.source = source;
    this.body = body;
    this.undecided = undecided;
  }

  static Term of(Kind kind, Lambda lambda, Term source, Term body, TermType type, Pass pass) {
    if (source instanceof DagTerm dag && !dag.hasFailed() && kind == Kind.FOREACH) {
      return map(dag, new ElementPass(pass, lambda.binder(), body));
    }
    if (!(source instanceof ListTerm list) || list.hasFailed() || !type.isList()) {
      return new Traversal(kind, lambda, source, body, type, null);
    }
    ElementPass each = new ElementPass(pass, lambda.binder(), body);
    if (kind == Kind.FOREACH) {
      return ListTerm.of(type, map(list, lambda, each));
    }
    return kind == Kind.FILTER
        ? filter(lambda, list, body, type, each)
        : sort(lambda, list, body, type, each);
  }

  private static Term[] map(ListTerm list, Lambda lambda, ElementPass each) {
    Term[] results = new Term[list.size];
    for (int i = 0; i < results.length; i++) {
      Term result = each.apply(list.get(i));
      results[i] = result.hasFailed() ? lambda.blame(result, list.get(i)) : result;
    }
    return results;
  }

  /** Maps the operator and the leaves, going into nested dags. */
  private static Term map(DagTerm dag, ElementPass each) {
    Term operator = each.apply(dag.operator);
    Term[] arguments = new Term[dag.arguments.size];
    for (int i = 0; i < arguments.length; i++) {
      Term argument = dag.arguments.get(i);
      arguments[i] = argument instanceof DagTerm nested ? map(nested, each) : each.apply(argument);
    }
    return dag.with(operator, DagTerm.row(arguments));
  }

  private static Term filter(
      Lambda lambda, ListTerm list, Term test, TermType type, ElementPass each) {
    Term[] kept = new Term[list.size];
    int count = 0;
    for (int i = 0; i < list.size; i++) {
      Term element = list.get(i);
      Term verdict = each.apply(element);
      if (!verdict.isNumber()) {
        return new Traversal(Kind.FILTER, lambda, list, test, type, new Result(element, verdict));
      }
      if (verdict.isTrue()) {
        kept[count++] = element;
      }
    }
    return ListTerm.of(type, copy(kept, count));
  }

  private static Term sort(
      Lambda lambda, ListTerm list, Term key, TermType type, ElementPass each) {
    Result[] keyed = new Result[list.size];
    for (int i = 0; i < keyed.length; i++) {
      keyed[i] = new Result(list.get(i), each.apply(list.get(i)));
      if (!(key.type.isNumeric()
          ? keyed[i].value.isNumber()
          : keyed[i].value instanceof StringTerm)) {
        return new Traversal(Kind.SORT, lambda, list, key, type, keyed[i]);
      }
    }
    each.evaluation.budget.spendOnElements(keyed.length);
    Arrays.sort(keyed, (a, b) -> RelationalOperator.order(a.value, b.value));
    return ListTerm.of(type, Arrays.stream(keyed).map(Result::element).toArray(Term[]::new));
  }

  @Override
  public Term substitute(Pass pass) {
    Term newSource = pass.visit(source);
    Term newBody = pass.visitBody(body, lambda);
    return newSource.is(source) && newBody.is(body)
        ? this
        : of(kind, lambda, newSource, newBody, type, pass);
  }

  @Override
  public List<Term> parts() {
    return List.of(source, body);
  }

  @Override
  public Diagnostic explain(Location near) {
    if (undecided == null) {
      return source.explain(lambda.location());
    }
    Diagnostic cause = undecided.value.explain(lambda.location());
    String role = kind == Kind.FILTER ? "predicate" : "key";
    String message =
        "the %s %s of %s fails for the element %s: %s"
            .formatted(
                role, body.brief(), kind.spelling(), undecided.element.brief(), cause.message());
    return new Diagnostic(cause.severity(), cause.tag(), lambda.location(), message, cause.notes());
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(kind.spelling()).append('(').append(lambda.variables()).append(", ");
    source.printTo(out);
    body.printTo(out.append(", "));
    out.append(')');
  }
}
