package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;

/**
 * What stays the same in a {@code !foreach}, {@code !filter} or {@code !foldl} from pass to pass.
 *
 * @param variables as they are printed, separated by commas
 * @param location that of the body
 */
record Lambda(Binder binder, String variables, Location location) {
  /** The summary that a body gives to the operator around it. */
  long summarize(Term body) {
    return (Summary.guarded(body) & ~binder.bit) | Summary.UNRESOLVED;
  }

  /** Turns a result that has failed into a failure that names the element. */
  Term blame(Term result, Term element) {
    return new Failure(
        result, result.explain(location).withNote(location, "for the element " + element.brief()));
  }
}
