package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Range;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code list[index]}, and slices such as {@code list[0, 2...4, indexes]}. An index out of range
 * stays unfolded.
 */
public final class ListSelection extends Primitive {
  private ListSelection(TermType type, Location location) {
    super("[]", type, location);
  }

  /** Whether a selection gives a list whatever the type of its index. */
  public static boolean isSlice(Expression.ListSelection selection) {
    return selection.trailingComma()
        || selection.ranges().size() > 1
        || selection.ranges().get(0).last() != null;
  }

  public static Term build(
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

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (!(a instanceof ListTerm list)) {
      return null;
    }
    if (!(b instanceof ListTerm indexes)) {
      return element(list, b);
    }
    Term[] chosen = newElements(indexes.size, pass.evaluation);
    for (int i = 0; i < chosen.length; i++) {
      Term element = element(list, indexes.get(i));
      if (element == null) {
        return null;
      }
      chosen[i] = element;
    }
    return ListTerm.of(list.type, chosen);
  }

  private static @Nullable Term element(ListTerm list, Term index) {
    return index.fitsLong() && index.number() >= 0 && index.number() < list.size
        ? list.get((int) index.number())
        : null;
  }

  @Override
  Diagnostic explain(List<Term> operands, Location at) {
    if (operands.get(0) instanceof ListTerm list) {
      for (Term index :
          operands.get(1) instanceof ListTerm all ? all.parts() : operands.subList(1, 2)) {
        if (element(list, index) == null) {
          return EvalProblem.INDEX_OUT_OF_RANGE.at(at, index, "the list", list.size);
        }
      }
    }
    return super.explain(operands, at);
  }

  @Override
  void printTo(TextOutput out, Term a, Term b, Term c) {
    a.printTo(out);
    b.printTo(out.append('['));
    out.append(']');
  }
}
