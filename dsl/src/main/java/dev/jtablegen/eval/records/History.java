package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.Overrun;
import dev.jtablegen.eval.terms.ArgumentPass;
import dev.jtablegen.eval.terms.FieldAccess;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Works out the assignments to a field from the {@link HistoryStep}s of a finished def. An
 * overridden value was never evaluated, so it is replayed through the passes that it would have
 * met. A replay leaves no record, anonymous name or message behind, and runs under this object's
 * lock.
 */
final class History {
  /** A value on its way down to a class: the parent that it came from, and the way to that. */
  private record Route(
      ClassDef owner,
      HistoryStep.Write write,
      HistoryStep.@Nullable Binding parent,
      @Nullable Route before) {}

  private final Evaluation evaluation;
  private final Map<HistoryStep, Map<String, List<Route>>> routesInClasses = new HashMap<>();
  private final IdentityHashMap<Term, List<String>> fieldsRead = new IdentityHashMap<>();

  History(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  static List<Assignment> of(Draft def, String field) {
    if (def.steps == null) {
      throw new IllegalStateException("no history was kept; see Backend.readsHistory");
    }
    return def.steps.history.assignments(def, field);
  }

  private synchronized List<Assignment> assignments(Draft def, String field) {
    List<Assignment> assignments = new ArrayList<>(4);
    for (HistoryStep step = def.steps; step != null; step = step.earlier) {
      if (step instanceof HistoryStep.Write write && write.field.equals(field)) {
        assignments.add(new Replay(def, step, write, null));
      } else if (step instanceof HistoryStep.Binding binding) {
        List<Route> routes = inherited(binding, field);
        for (int i = 0; i < routes.size(); i++) {
          assignments.add(new Replay(def, step, routes.get(i).write, routes.get(i)));
        }
      }
    }
    Collections.reverse(assignments);
    return assignments;
  }

  /** The values that a parent gives a field, newest first. */
  private List<Route> inherited(HistoryStep.Binding from, String field) {
    ClassDef parent = from.parent;
    if (parent == null || from.parentSteps == null) {
      return List.of();
    }
    Map<String, List<Route>> known =
        routesInClasses.computeIfAbsent(from.parentSteps, key -> new HashMap<>());
    List<Route> routes = known.get(field);
    if (routes == null) {
      routes = new ArrayList<>();
      for (HistoryStep step = parent.has(field) ? from.parentSteps : null;
          step != null;
          step = step.earlier) {
        if (step instanceof HistoryStep.Write write && write.field.equals(field)) {
          routes.add(new Route(parent, write, null, null));
        } else if (step instanceof HistoryStep.Binding binding) {
          for (Route route : inherited(binding, field)) {
            routes.add(new Route(route.owner, route.write, binding, route));
          }
        }
      }
      known.put(field, routes);
    }
    return routes;
  }

  private synchronized List<String> fieldsReadBy(Term value) {
    if ((value.summary & Summary.FIELD) == 0) {
      return List.of();
    }
    List<String> known = fieldsRead.get(value);
    if (known == null) {
      Set<String> names = new LinkedHashSet<>();
      collectFields(value, names, Collections.newSetFromMap(new IdentityHashMap<>()));
      known = List.copyOf(names);
      fieldsRead.put(value, known);
    }
    return known;
  }

  private static void collectFields(Term term, Set<String> names, Set<Term> seen) {
    if (term instanceof FieldReference reference) {
      names.add(reference.name());
    } else if ((term.summary & Summary.FIELD) != 0 && seen.add(term)) {
      for (Term part : term.parts()) {
        collectFields(part, names, seen);
      }
    }
  }

  private static void collectTargets(Term term, Map<Location, Term> targets, Set<Term> seen) {
    if (term instanceof FieldAccess access) {
      targets.putIfAbsent(access.field.location, access.target);
    } else if (term.summary != 0 && seen.add(term)) {
      for (Term part : term.parts()) {
        collectTargets(part, targets, seen);
      }
    }
  }

  private final class Replay implements Assignment {
    private final Draft def;

    /** The def's own step that brought the value: the write itself, or else a parent. */
    private final HistoryStep arrival;

    private final HistoryStep.Write write;
    private final @Nullable Route inParent;

    Replay(Draft def, HistoryStep arrival, HistoryStep.Write write, @Nullable Route inParent) {
      this.def = def;
      this.arrival = arrival;
      this.write = write;
      this.inParent = inParent;
    }

    @Override
    public Kind kind() {
      return write.kind;
    }

    @Override
    public Location location() {
      return write.location;
    }

    @Override
    public List<Integer> bits() {
      return Arrays.stream(write.bits).boxed().toList();
    }

    @Override
    public Value value() {
      Term value = isConstant() ? null : safely(this::replay);
      return value == null ? write.value : value;
    }

    /** Null if the replay runs away. Passes leave marks on terms, so only one thread makes them. */
    private @Nullable Term safely(Supplier<Term> replay) {
      synchronized (History.this) {
        try {
          return evaluation.instances.replay(replay);
        } catch (Overrun e) {
          return null;
        }
      }
    }

    private Term replay() {
      Term value = write.value;
      for (HistoryStep.Binding pass : passes()) {
        value = after(pass, value);
      }
      return value.summary == 0 ? value : new FieldPass(evaluation, def, def.name).visit(value);
    }

    @Override
    public List<Copy> copies() {
      List<Copy> copies = new ArrayList<>();
      return isConstant() || safely(() -> replayNoting(copies)) == null ? List.of() : copies;
    }

    /** A read is folded away once its def is known, so each target is followed on its own. */
    private Term replayNoting(List<Copy> copies) {
      Map<Location, Term> targets = new LinkedHashMap<>();
      Term value = write.value;
      for (HistoryStep.Binding pass : passes()) {
        collectTargets(value, targets, Collections.newSetFromMap(new IdentityHashMap<>()));
        targets.replaceAll((place, target) -> after(pass, target));
        value = after(pass, value);
      }
      targets.forEach(
          (place, target) -> {
            if (target instanceof DefRecord source) {
              copies.add(new Copy(source, place));
            }
          });
      return value;
    }

    private Term after(HistoryStep.Binding pass, Term value) {
      return value.summary == 0
          ? value
          : new ArgumentPass(evaluation, def, pass.bindings).visit(value);
    }

    /** The passes that the value went through, or would have, in order. */
    private List<HistoryStep.Binding> passes() {
      List<HistoryStep.Binding> passes = new ArrayList<>();
      for (HistoryStep step = def.steps;
          step != null && !step.equals(arrival.earlier);
          step = step.earlier) {
        if (step instanceof HistoryStep.Binding binding
            && (binding.parent == null || step.equals(arrival))) {
          passes.add(binding);
        }
      }
      for (Route route = inParent; route != null && route.parent != null; route = route.before) {
        passes.add(route.parent);
      }
      Collections.reverse(passes);
      return passes;
    }

    @Override
    public boolean isConstant() {
      return write.value.summary == 0;
    }

    @Override
    public String className() {
      return inParent == null ? "" : inParent.owner.name();
    }

    @Override
    public List<String> fieldsRead() {
      return fieldsReadBy(write.value);
    }

    @Override
    public List<Inheritance> inheritance() {
      List<Inheritance> classes = new ArrayList<>();
      for (HistoryStep.Binding pass : passes()) {
        if (pass.parent != null && pass.location != null) {
          classes.add(new Inheritance(pass.parent, pass.location));
        }
      }
      return classes;
    }

    @Override
    public List<Location> laterInstantiations() {
      List<Location> defms = new ArrayList<>();
      for (HistoryStep.Binding pass : passes()) {
        if (pass.parent == null && pass.location != null) {
          defms.add(pass.location);
        }
      }
      return defms;
    }
  }
}
