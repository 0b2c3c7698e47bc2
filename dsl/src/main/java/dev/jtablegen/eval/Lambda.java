package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.TextOutput;

/**
 * What stays the same in an operator that binds variables, such as {@code !foreach}, from pass to
 * pass.
 *
 * @param ownBit the bit of a summary that means its variables alone, or 0
 * @param variables as they are printed, separated by commas
 * @param location that of the body
 */
record Lambda(Binder binder, long ownBit, String variables, Location location) {
  /** A lambda within {@code depth} others. */
  Lambda(int depth, String variables, Location location) {
    this(new Binder(Summary.lambdaBit(depth)), Summary.ownLambdaBit(depth), variables, location);
  }

  /** The summary that a body gives to the operator around it. */
  long summarize(Term body) {
    return (Summary.guarded(body) & ~ownBit) | Summary.UNRESOLVED;
  }

  /** Says why the body, which is {@code what}, gave an element no usable result. */
  Diagnostic failsFor(String what, Term element, Term result) {
    Diagnostic cause = result.explain(location);
    String message = what + " fails for the element " + element.brief() + ": " + cause.message();
    return new Diagnostic(cause.severity(), cause.tag(), location, message, cause.notes());
  }

  void printTo(TextOutput out, String opening, Term source, Term body) {
    source.printTo(out.append(opening).append(variables).append(", "));
    body.printTo(out.append(", "));
    out.append(')');
  }

  /** Turns a result that has failed into a failure that names the element. */
  Term blame(Term result, Term element) {
    return new Failure(
        result, result.explain(location).withNote(location, "for the element " + element.brief()));
  }
}
