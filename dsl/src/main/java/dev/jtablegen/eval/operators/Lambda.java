package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;

/**
 * What stays the same in an operator that binds variables, such as {@code !foreach}, from pass to
 * pass.
 *
 * @param ownBit the bit of a summary that means its variables alone, or 0
 * @param variables as they are printed, separated by commas
 * @param location that of the body
 */
public record Lambda(Binder binder, long ownBit, String variables, Location location) {
  /** A lambda within {@code depth} others. */
  Lambda(int depth, String variables, Location location) {
    this(new Binder(Summary.lambdaBit(depth)), Summary.ownLambdaBit(depth), variables, location);
  }

  /** The summary that a body gives to the operator around it. */
  long summarize(Term body) {
    return (Summary.guarded(body) & ~ownBit) | Summary.UNRESOLVED;
  }

  /** Turns a result that has failed into a failure that names the element. */
  Term blame(Term result, Term element) {
    return new Failure(
        result, result.explain(location).withNote(location, "for the element " + element.brief()));
  }
}
