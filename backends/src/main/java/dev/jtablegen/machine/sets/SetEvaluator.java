package dev.jtablegen.machine.sets;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Evaluates set expressions to lists without repeats. A subclass says which defs name sets, and
 * what the others stand for. Every method takes the def that holds the expression, to blame for a
 * fault.
 *
 * @param <E> the elements of the sets
 */
public abstract class SetEvaluator<E> {
  private static final int MAX_DEPTH = 1000;
  private static final long MAX_SEQUENCE_BOUND = (1 << 30) - 1;

  private final RecordSet records;
  private final Map<DefRecord, List<E>> known = new HashMap<>();
  private final Set<DefRecord> open = new HashSet<>();
  private int depth;

  protected SetEvaluator(RecordSet records) {
    this.records = records;
  }

  /** Whether a def stands for the result of {@link #expand}, rather than for one element. */
  protected abstract boolean isSet(DefRecord def);

  /** Works out the elements of a set; once it has succeeded, it is not asked again. */
  protected abstract List<E> expand(DefRecord set);

  /** The element that a def stands for. */
  protected abstract E element(DefRecord def, DefRecord owner);

  /** The elements of a def for which {@link #isSet} holds. */
  public final List<E> elementsOf(DefRecord set) {
    List<E> elements = known.get(set);
    if (elements != null) {
      return elements;
    }
    if (!open.add(set)) {
      throw SetProblem.SET_CYCLE.thrownAbout(set);
    }
    try {
      elements = Collections.unmodifiableList(expand(set));
    } finally {
      open.remove(set);
    }
    known.put(set, elements);
    return elements;
  }

  /** The elements of a def, a list of sets, or a dag with a set operator. */
  public final List<E> evaluate(Value set, DefRecord owner) {
    if (set instanceof DefRecord def) {
      return isSet(def) ? elementsOf(def) : List.of(element(def, owner));
    }
    try {
      if (++depth > MAX_DEPTH) {
        throw SetProblem.SET_DEPTH.thrownAbout(owner, MAX_DEPTH);
      } else if (set instanceof Value.ListOf list) {
        return union(list.elements(), owner);
      } else if (set instanceof Value.Dag dag) {
        return apply(operatorOf(dag, owner), dag, owner);
      }
      throw SetProblem.NOT_A_SET.thrownAbout(owner, TextOutput.abbreviate(set));
    } finally {
      depth--;
    }
  }

  private List<E> apply(SetOperator operator, Value.Dag dag, DefRecord owner) {
    List<Value> arguments = dag.arguments();
    if (!operator.takes(arguments.size())) {
      throw misused(dag, owner);
    }
    return switch (operator) {
      case ADD -> union(arguments, owner);
      case SUB -> select(arguments, false, owner);
      case AND -> select(arguments, true, owner);
      case INTERLEAVE -> interleave(arguments, owner);
      case SEQUENCE -> sequence(dag, owner);
      case SHL, TRUNC -> {
        List<E> set = evaluate(arguments.get(0), owner);
        int cut = (int) Math.min(set.size(), number(dag, 1, 0, owner));
        yield operator == SetOperator.SHL ? set.subList(cut, set.size()) : set.subList(0, cut);
      }
      case ROTL, ROTR -> {
        List<E> set = new ArrayList<>(evaluate(arguments.get(0), owner));
        int steps = (int) (number(dag, 1, Long.MIN_VALUE, owner) % Math.max(1, set.size()));
        Collections.rotate(set, operator == SetOperator.ROTR ? steps : -steps);
        yield set;
      }
      case DECIMATE -> decimate(evaluate(arguments.get(0), owner), number(dag, 1, 1, owner));
    };
  }

  private List<E> union(List<? extends Value> sets, DefRecord owner) {
    if (sets.size() == 1) {
      return evaluate(sets.get(0), owner);
    }
    Set<E> union = new LinkedHashSet<>();
    for (Value set : sets) {
      union.addAll(evaluate(set, owner));
    }
    return new ArrayList<>(union);
  }

  /** The elements of the first set that are, or are not, in the others. */
  private List<E> select(List<Value> sets, boolean shared, DefRecord owner) {
    List<E> first = evaluate(sets.get(0), owner);
    Collection<E> others = new HashSet<>(union(sets.subList(1, sets.size()), owner));
    List<E> selected = new ArrayList<>();
    for (E element : first) {
      if (others.contains(element) == shared) {
        selected.add(element);
      }
    }
    return selected;
  }

  private List<E> decimate(List<E> set, long stride) {
    List<E> picked = new ArrayList<>();
    for (long i = 0; i < set.size(); i += Math.min(stride, set.size())) {
      picked.add(set.get((int) i));
    }
    return picked;
  }

  private List<E> interleave(List<Value> sets, DefRecord owner) {
    List<List<E>> rounds = new ArrayList<>();
    for (Value set : sets) {
      int round = 0;
      for (E element : evaluate(set, owner)) {
        if (round == rounds.size()) {
          rounds.add(new ArrayList<>());
        }
        rounds.get(round++).add(element);
      }
    }
    Set<E> merged = new LinkedHashSet<>();
    for (List<E> round : rounds) {
      merged.addAll(round);
    }
    return new ArrayList<>(merged);
  }

  private List<E> sequence(Value.Dag dag, DefRecord owner) {
    long first = number(dag, 1, 0, owner);
    long last = number(dag, 2, 0, owner);
    long stride = dag.arguments().size() == 4 ? number(dag, 3, 1, owner) : 1;
    if (!(dag.arguments().get(0) instanceof Value.Text text)
        || Math.max(first, last) > MAX_SEQUENCE_BOUND) {
      throw misused(dag, owner);
    }
    Optional<NameFormat> format = NameFormat.parse(text.text());
    if (format.isEmpty()) {
      throw SetProblem.SEQUENCE_FORMAT.thrownAt(owner, text.text());
    }
    List<DefRecord> defs = new ArrayList<>();
    for (long step = 0; step <= Math.abs(last - first) / stride; step++) {
      String name = format.get().name(first + step * stride * Long.signum(last - first));
      Optional<DefRecord> def = records.findDef(name);
      if (def.isEmpty()) {
        throw SetProblem.SEQUENCE_NAME.thrownAbout(owner, name);
      }
      defs.add(def.get());
    }
    return union(defs, owner);
  }

  private static SetOperator operatorOf(Value.Dag dag, DefRecord owner) {
    String name =
        dag.operator() instanceof DefRecord def
            ? def.name()
            : TextOutput.abbreviate(dag.operator());
    SetOperator operator = SetOperator.BY_NAME.get(name);
    if (operator == null) {
      throw SetProblem.UNKNOWN_SET_OPERATOR
          .about(owner, name)
          .suggesting(name, SetOperator.BY_NAME.keySet())
          .toException();
    }
    return operator;
  }

  private static long number(Value.Dag dag, int position, long least, DefRecord owner) {
    if (dag.arguments().get(position) instanceof Value.Int number && number.value() >= least) {
      return number.value();
    }
    throw misused(dag, owner);
  }

  private static DiagnosticException misused(Value.Dag dag, DefRecord owner) {
    String form = operatorOf(dag, owner).form;
    return SetProblem.SET_ARGUMENTS.thrownAbout(owner, TextOutput.abbreviate(dag), form);
  }
}
