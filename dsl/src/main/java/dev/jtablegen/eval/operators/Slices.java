package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Range;
import java.util.ArrayList;
import java.util.List;

/** Builds and checks {@code list[index]}, and slices such as {@code list[0, 2...4, indexes]}. */
public final class Slices {
  private Slices() {}

  /** Whether a selection gives a list whatever the type of its index. */
  public static boolean isSlice(Expression.ListSelection selection) {
    return selection.trailingComma()
        || selection.ranges().size() > 1
        || selection.ranges().get(0).last() != null;
  }

  public static Term select(
      Term list, Expression.ListSelection selection, ExpressionBuilder builder) {
    if (!list.type.isList()) {
      throw list.mismatch(selection.target().location(), "what is indexed", "a list");
    }
    Term chosen =
        isSlice(selection)
            ? joined(selection, builder)
            : indexes(selection.ranges().get(0), builder);
    TermType type = chosen.type.isList() ? list.type : list.type.element();
    return new ListSelection(type, selection.location()).apply(list, chosen, builder.folding());
  }

  /** All the indexes as one list. Single ones that stand side by side make one piece of it. */
  private static Term joined(Expression.ListSelection selection, ExpressionBuilder builder) {
    List<Term> pieces = new ArrayList<>();
    List<Term> singles = new ArrayList<>();
    for (Range range : selection.ranges()) {
      Term piece = indexes(range, builder);
      if (piece.type.isList()) {
        moveAsOnePiece(singles, pieces);
        pieces.add(piece);
      } else {
        singles.add(piece);
      }
    }
    moveAsOnePiece(singles, pieces);
    Primitive concatenation = ListOperator.concatenation(TermType.INTS, selection.location());
    Term all = pieces.get(0);
    for (int i = 1; i < pieces.size(); i++) {
      all = concatenation.apply(all, pieces.get(i), builder.folding());
    }
    return all;
  }

  private static void moveAsOnePiece(List<Term> singles, List<Term> pieces) {
    if (!singles.isEmpty()) {
      pieces.add(ListTerm.of(TermType.INTS, singles));
      singles.clear();
    }
  }

  /** An int, or a list of them. */
  private static Term indexes(Range range, ExpressionBuilder builder) {
    Term first = builder.build(range.first());
    if (range.last() == null) {
      return first.type.equals(TermType.INTS) ? first : requireInt(first, range.first());
    }
    return IntRange.inclusive(range.first().location())
        .apply(
            requireInt(first, range.first()),
            requireInt(builder.build(range.last()), range.last()),
            builder.folding());
  }

  private static Term requireInt(Term value, Expression written) {
    if (value.type.kind != Type.Kind.INT) {
      throw value.mismatch(written.location(), "an index", "an int");
    }
    return value;
  }
}
