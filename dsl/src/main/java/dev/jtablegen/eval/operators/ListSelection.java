package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code list[index]} and {@code list[indexes]}. An index out of range stays unfolded. */
final class ListSelection extends Primitive {
  ListSelection(TermType type, Location location) {
    super("[]", type, location);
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
