package dev.jtablegen.eval;

import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Range;
import java.util.List;

/** Builds the ranges whose ends must be constants: those of selected bits, and of loops. */
public final class Ranges {
  private Ranges() {}

  /** The bit positions that ranges name, last first, which makes the lowest bit come first. */
  public static int[] bitPositions(List<Range> ranges, int width, ExpressionBuilder builder) {
    ListTerm written = ListTerm.of(TermType.INTS);
    for (Range range : ranges) {
      written = append(written, builder.build(range.first()), range, width - 1, builder);
    }
    int[] positions = new int[written.size];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (int) written.get(positions.length - 1 - i).number();
    }
    return positions;
  }

  /** Adds the ints of a range whose first end is built already. */
  private static ListTerm append(
      ListTerm ints, Term start, Range range, int most, ExpressionBuilder builder) {
    int first = constant(start, range.first(), most);
    int last =
        range.last() == null ? first : constant(builder.build(range.last()), range.last(), most);
    long length = Math.abs(last - first) + 1L;
    builder.evaluation.limits.checkList(ints.size + length, "the range", range.first().location());
    Term[] run = new Term[(int) length];
    for (int i = 0; i < run.length; i++) {
      run[i] = IntTerm.of(first <= last ? first + i : first - i);
    }
    return ints.concat(ListTerm.of(TermType.INTS, run));
  }

  private static int constant(Term value, Expression written, int most) {
    if (value instanceof IntTerm number && number.value >= 0 && number.value <= most) {
      return (int) number.value;
    }
    if (value.hasFailed() || value instanceof UnsetTerm) {
      throw value.explain(written.location()).toException();
    }
    throw EvalProblem.BAD_RANGE.failure(written.location(), most, value.brief());
  }

  static Term selectBits(
      Term target, Expression.BitSelection selection, ExpressionBuilder builder) {
    if (target.type.kind != Type.Kind.BITS && !(target instanceof IntTerm)) {
      throw target.mismatch(
          selection.location(), "what bits are taken from", "bits or a constant int");
    }
    int[] positions =
        bitPositions(
            selection.ranges(), target instanceof IntTerm ? Long.SIZE : target.type.width, builder);
    Term[] bits = new Term[positions.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = target.bit(positions[i]);
    }
    return BitsTerm.of(bits);
  }

  /** The list that a loop runs over. */
  public static Term loopValues(List<Range> ranges, ExpressionBuilder builder) {
    ListTerm values = ListTerm.of(TermType.INTS);
    for (Range range : ranges) {
      Term start = builder.build(range.first());
      if (ranges.size() == 1 && range.last() == null && start.type.isList()) {
        return start;
      }
      values = append(values, start, range, Integer.MAX_VALUE, builder);
    }
    return values;
  }
}
