package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.TextOutput;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code !sort}, until its source is a list and its key is known for every element. */
final class Sorted extends Term {
  private final Lambda lambda;
  private final Term source;
  private final Term key;

  /** The first element whose key is neither a number nor a string. */
  private final @Nullable Keyed undecided;

  private record Keyed(Term element, Term key) {}

  private Sorted(Lambda lambda, Term source, Term key, TermType type, @Nullable Keyed undecided) {
    super(
        type,
        source.summary
            | lambda.summarize(key)
            | (undecided == null ? 0 : undecided.key.summary & Summary.FAILED),
        1L + source.weight + key.weight);
    this.lambda = lambda;
    this.source = source;
    this.key = key;
    this.undecided = undecided;
  }

  static Term of(Lambda lambda, Term source, Term key, TermType type, Pass pass) {
    if (!(source instanceof ListTerm list) || list.hasFailed()) {
      return new Sorted(lambda, source, key, type, null);
    }
    ElementPass each = new ElementPass(pass, lambda.binder(), key);
    Keyed[] keyed = new Keyed[list.size];
    for (int i = 0; i < keyed.length; i++) {
      keyed[i] = new Keyed(list.get(i), each.apply(list.get(i)));
      if (!(key.type.isNumeric() ? keyed[i].key.isNumber() : keyed[i].key instanceof StringTerm)) {
        return new Sorted(lambda, source, key, type, keyed[i]);
      }
    }
    pass.evaluation.budget.spendOnElements(keyed.length);
    Arrays.sort(keyed, (a, b) -> Comparison.order(a.key, b.key));
    return ListTerm.of(type, Arrays.stream(keyed).map(Keyed::element).toArray(Term[]::new));
  }

  @Override
  Term substitute(Pass pass) {
    Term newSource = pass.visit(source);
    Term newKey = pass.visitBody(key, lambda);
    return newSource.is(source) && newKey.is(key)
        ? this
        : of(lambda, newSource, newKey, type, pass);
  }

  @Override
  List<Term> parts() {
    return List.of(source, key);
  }

  @Override
  Diagnostic explain(Location near) {
    return undecided == null
        ? source.explain(lambda.location())
        : lambda.failsFor("the key " + key.brief() + " of !sort", undecided.element, undecided.key);
  }

  @Override
  public void printTo(TextOutput out) {
    lambda.printTo(out, "!sort(", source, key);
  }
}
