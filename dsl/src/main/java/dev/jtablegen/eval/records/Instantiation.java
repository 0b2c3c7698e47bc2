package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.TextOutput;
import java.util.Arrays;
import java.util.List;

/** {@code Class<arguments>} as a value, until no argument has a variable in it. */
public final class Instantiation extends Term {
  final ClassDef target;
  final Arguments arguments;

  Instantiation(ClassDef target, Arguments arguments) {
    super(
        target.type,
        Summary.of(arguments.values) | Summary.UNRESOLVED | Summary.INSTANTIATES,
        weightOf(arguments.values));
    this.target = target;
    this.arguments = arguments;
  }

  /** The instance as written. A variable that a short circuit skips does not hold it up. */
  public static Term of(ClassDef target, Arguments arguments, Evaluation evaluation) {
    Pass search = new Pass(evaluation, null, 0);
    search.visitAll(arguments.values);
    return of(target, arguments, search.seen, evaluation);
  }

  private static Term of(ClassDef target, Arguments arguments, long met, Evaluation evaluation) {
    boolean waits =
        (met & Summary.VARIABLES) != 0 || (Summary.of(arguments.values) & Summary.FAILED) != 0;
    return waits
        ? evaluation.instances.waiting(target, arguments)
        : evaluation.instances.get(target, arguments);
  }

  @Override
  public Term substitute(Pass pass) {
    Pass inner = pass.forClassArguments();
    long outer = pass.seen;
    inner.seen = 0;
    Term[] values = inner.visitAll(arguments.values);
    long met = inner.seen;
    pass.seen = outer | met;
    if (pass.catchesUp()) {
      return of(target, arguments.with(values), Summary.of(values), pass.evaluation);
    }
    if (values == arguments.values) {
      return this;
    }
    return of(target, arguments.with(values), met, pass.evaluation);
  }

  @Override
  public List<Term> parts() {
    return Arrays.asList(arguments.values);
  }

  @Override
  public Diagnostic explain(Location near) {
    return super.explain(arguments.location);
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(target.name()).append('<');
    arguments.printTo(out);
    out.append('>');
  }
}
