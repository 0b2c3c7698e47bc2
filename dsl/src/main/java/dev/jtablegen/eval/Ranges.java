package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Range;
import java.util.ArrayList;
import java.util.List;

/** Builds what is written as ranges: selected bits, slices of lists, and the values of loops. */
final class Ranges {
  private Ranges() {}

  /** The bit positions that ranges name, last first, which makes the lowest bit come first. */
  static int[] bitPositions(List<Range> ranges, int width, ExpressionBuilder builder) {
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
    if (!(value instanceof IntTerm number) || number.value < 0 || number.value > most) {
      boolean explains = value.hasFailed() || value instanceof UnsetTerm;
      throw (explains
              ? value.explain(written.location())
              : EvalProblem.BAD_RANGE.at(written.location(), most, value.brief()))
          .toException();
    }
    return (int) number.value;
  }

  static Term selectBits(
      Term target, Expression.BitSelection selection, ExpressionBuilder builder) {
    if (target.type.kind != Type.Kind.BITS && !(target instanceof IntTerm)) {
      throw Mismatch.of(
              selection.location(), "what bits are taken from", "bits or a constant int", target)
          .toException();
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

  /** Whether a selection gives a list whatever the type of its index. */
  static boolean isSlice(Expression.ListSelection selection) {
    return selection.trailingComma()
        || selection.ranges().size() > 1
        || selection.ranges().get(0).last() != null;
  }

  static Term selectElements(
      Term list, Expression.ListSelection selection, ExpressionBuilder builder) {
    Location location = selection.location();
    if (!list.type.isList()) {
      throw Mismatch.of(selection.target().location(), "what is indexed", "a list", list)
          .toException();
    }
    List<Term> pieces = new ArrayList<>();
    List<Term> singles = new ArrayList<>();
    for (Range range : selection.ranges()) {
      Term piece = indexes(range, builder);
      if (piece.type.isList()) {
        gather(singles, pieces);
        pieces.add(piece);
      } else if (isSlice(selection)) {
        singles.add(piece);
      } else {
        return new ListSelection(list.type.element(), location)
            .apply(list, piece, builder.folding());
      }
    }
    gather(singles, pieces);
    Term all = pieces.get(0);
    for (Term piece : pieces.subList(1, pieces.size())) {
      all =
          ListOperator.concatenation(TermType.INTS, location).apply(all, piece, builder.folding());
    }
    return new ListSelection(list.type, location).apply(list, all, builder.folding());
  }

  private static void gather(List<Term> singles, List<Term> pieces) {
    if (!singles.isEmpty()) {
      pieces.add(ListTerm.of(TermType.INTS, singles));
      singles.clear();
    }
  }

  private static Term indexes(Range range, ExpressionBuilder builder) {
    Term first = builder.build(range.first());
    if (range.last() == null) {
      return first.type.equals(TermType.INTS) ? first : index(first, range.first());
    }
    return IntRange.inclusive(range.first().location())
        .apply(
            index(first, range.first()),
            index(builder.build(range.last()), range.last()),
            builder.folding());
  }

  private static Term index(Term value, Expression written) {
    if (value.type.kind != Type.Kind.INT) {
      throw Mismatch.of(written.location(), "an index", "an int", value).toException();
    }
    return value;
  }

  /** The list that a loop runs over. */
  static Term loopValues(List<Range> ranges, ExpressionBuilder builder) {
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
