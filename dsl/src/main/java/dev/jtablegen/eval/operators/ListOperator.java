package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** The operators that take lists apart and put them together. */
public final class ListOperator extends Primitive {
  /** Searching a list this short is faster than hashing it. */
  private static final int SHORT_LIST = 8;

  private final Operator operator;

  private ListOperator(Operator operator, TermType type, Location location) {
    super(operator.spelling(), type, location);
    this.operator = operator;
  }

  public static ListOperator concatenation(TermType type, Location location) {
    return new ListOperator(Operator.LISTCONCAT, type, location);
  }

  static Term build(Call call) {
    if (call.operator == Operator.LISTCONCAT || call.operator == Operator.LISTREMOVE) {
      return buildFromLists(call.takes(2, call.operator == Operator.LISTCONCAT ? Call.MANY : 2));
    }
    if (call.operator == Operator.LISTSPLAT) {
      Term element = call.takes(2).any(0);
      call.require(element.type.kind != Type.Kind.UNSET, 0, element, "typed");
      return new ListOperator(call.operator, element.type.list(), call.location)
          .apply(element, call.integer(1), call.pass());
    }
    Term list = call.takes(1).list(0, null);
    TermType element = list.type.element();
    boolean unwraps =
        call.operator == Operator.HEAD
            || (call.operator == Operator.LISTFLATTEN && element.isList());
    return new ListOperator(call.operator, unwraps ? element : list.type, call.location)
        .apply(list, call.pass());
  }

  private static Term buildFromLists(Call call) {
    TermType type =
        call.expected != null && call.expected.isList() ? call.expected : TermType.UNSET;
    Term[] lists = new Term[call.count];
    for (int i = 0; i < lists.length; i++) {
      lists[i] = call.list(i, type.isList() ? type : null);
      TermType joined = type.join(lists[i].type);
      if (joined == null) {
        throw call.mismatch(i, lists[i], "of type " + type);
      }
      type = joined;
    }
    return call.chain(new ListOperator(call.operator, type, call.location), lists);
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    Evaluation evaluation = pass.evaluation;
    if (operator == Operator.LISTSPLAT) {
      return b.fitsLong() && !(a instanceof UnsetTerm) ? repeat(a, b.number(), evaluation) : null;
    }
    if (!(a instanceof ListTerm list)) {
      return null;
    }
    if (operator == Operator.LISTFLATTEN) {
      return flatten(list, evaluation);
    }
    if (operator == Operator.HEAD || operator == Operator.TAIL) {
      if (list.size == 0) {
        throw failure(EvalProblem.EMPTY_LIST, spelling);
      }
      return operator == Operator.HEAD ? list.get(0) : list.tail();
    }
    if (!(b instanceof ListTerm other)) {
      return null;
    }
    if (operator == Operator.LISTREMOVE) {
      evaluation.budget.spendOnElements((long) list.size + other.size);
      return remove(list, other);
    }
    return concat(list, other, evaluation);
  }

  private Term repeat(Term element, long count, Evaluation evaluation) {
    if (count < 0) {
      throw failure(EvalProblem.NEGATIVE_COUNT, spelling, count);
    }
    Term[] elements = newElements(count, evaluation);
    Arrays.fill(elements, element);
    return ListTerm.of(element.type.list(), elements);
  }

  private @Nullable Term flatten(ListTerm lists, Evaluation evaluation) {
    if (!lists.type.element().isList()) {
      return lists;
    }
    long size = 0;
    for (int i = 0; i < lists.size; i++) {
      if (!(lists.get(i) instanceof ListTerm list)) {
        return null;
      }
      size += list.size;
    }
    Term[] flat = newElements(size, evaluation);
    for (int i = 0, at = 0; i < lists.size; i++) {
      ListTerm list = (ListTerm) lists.get(i);
      list.copyTo(flat, at);
      at += list.size;
    }
    return ListTerm.of(lists.type.element(), flat);
  }

  /** Waits for every element, since one that is unknown may turn out equal to another. */
  private static @Nullable Term remove(ListTerm list, ListTerm unwanted) {
    if (list.size == 0 || unwanted.size == 0) {
      return list;
    }
    if (!list.isResolved() || !unwanted.isResolved()) {
      return null;
    }
    Collection<Object> identities =
        unwanted.size <= SHORT_LIST
            ? new ArrayList<>(unwanted.size)
            : new HashSet<>(2 * unwanted.size);
    for (int i = 0; i < unwanted.size; i++) {
      identities.add(RelationalOperator.identity(unwanted.get(i)));
    }
    Term[] kept = new Term[list.size];
    int count = 0;
    for (int i = 0; i < list.size; i++) {
      Object identity = RelationalOperator.identity(list.get(i));
      if (identity == null || !identities.contains(identity)) {
        kept[count++] = list.get(i);
      }
    }
    return count == list.size ? list : ListTerm.of(list.type, Term.copy(kept, count));
  }
}
