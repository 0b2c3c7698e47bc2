package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import org.jspecify.annotations.Nullable;

/** {@code !range}, which leaves out its end, and {@code first...last}, which does not. */
final class IntRange extends Primitive {
  private final boolean isInclusive;

  private IntRange(boolean isInclusive, Location location) {
    super(isInclusive ? "the range" : "!range", TermType.INTS, location);
    this.isInclusive = isInclusive;
  }

  static IntRange inclusive(Location location) {
    return new IntRange(true, location);
  }

  static Term build(Call call) {
    IntRange range = new IntRange(false, call.location);
    if (call.takes(1, 3).count > 1) {
      return range.apply(
          call.integer(0),
          call.integer(1),
          call.count == 3 ? call.integer(2) : IntTerm.of(1),
          call.pass());
    }
    Term only = call.any(0);
    call.require(
        only.type.isList() || only.type.kind == Type.Kind.INT, 0, only, "an int or a list");
    return range.apply(
        IntTerm.of(0),
        only.type.isList() ? Inspection.size(only, call) : only,
        IntTerm.of(1),
        call.pass());
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (!a.fitsLong() || !b.fitsLong() || !(isInclusive || c.fitsLong())) {
      return null;
    }
    long start = a.number();
    long end = b.number();
    long step = isInclusive ? (start <= end ? 1 : -1) : c.number();
    if (step == 0) {
      throw failure(EvalProblem.ARITHMETIC, spelling, "cannot step by 0");
    }
    long count = count(start, end, step);
    Term[] elements = newElements(count, pass.evaluation);
    for (int i = 0; i < elements.length; i++) {
      elements[i] = IntTerm.of(start + i * step);
    }
    return ListTerm.of(TermType.INTS, elements);
  }

  private long count(long start, long end, long step) {
    if (!isInclusive && (step > 0 ? start >= end : start <= end)) {
      return 0;
    }
    // Unsigned, since the distance between two longs need not fit in one.
    long distance = step > 0 ? end - start : start - end;
    long steps = Long.divideUnsigned(isInclusive ? distance : distance - 1, Math.abs(step));
    return steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1;
  }

  @Override
  void printTo(TextOutput out, Term a, Term b, Term c) {
    if (isInclusive) {
      a.printTo(out);
      b.printTo(out.append("..."));
    } else {
      super.printTo(out, a, b, c);
    }
  }
}
