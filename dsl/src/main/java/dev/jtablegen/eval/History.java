package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the assignments to a field from the {@link Step}s of a finished def. */
final class History {
  /** A value on its way down to a class: the parent that it came from, and the way to that. */
  private record Route(Step.Write write, Step.@Nullable Binding parent, @Nullable Route before) {}

  private final Evaluation evaluation;
  private final Map<String, Map<Step, List<Route>>> routesInClasses = new HashMap<>();
  private final IdentityHashMap<Term, Set<String>> fieldsRead = new IdentityHashMap<>();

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
    Map<Step, List<Route>> known = routesInClasses.computeIfAbsent(field, key -> new HashMap<>());
    List<Assignment> assignments = new ArrayList<>(4);
    for (Step step = def.steps; step != null; step = step.earlier) {
      if (step instanceof Step.Write write && write.field.equals(field)) {
        assignments.add(new Replay(def, step, write, null));
      } else if (step instanceof Step.Binding binding && binding.parentSteps != null) {
        List<Route> routes = routes(binding.parentSteps, field, known);
        for (int i = 0; i < routes.size(); i++) {
          assignments.add(new Replay(def, step, routes.get(i).write, routes.get(i)));
        }
      }
    }
    Collections.reverse(assignments);
    return assignments;
  }

  /** The values that a class gives a field, newest first. */
  private static List<Route> routes(Step newest, String field, Map<Step, List<Route>> known) {
    List<Route> routes = known.get(newest);
    if (routes == null) {
      routes = new ArrayList<>();
      for (Step step = newest; step != null; step = step.earlier) {
        if (step instanceof Step.Write write && write.field.equals(field)) {
          routes.add(new Route(write, null, null));
        } else if (step instanceof Step.Binding binding && binding.parentSteps != null) {
          for (Route route : routes(binding.parentSteps, field, known)) {
            routes.add(new Route(route.write, binding, route));
          }
        }
      }
      known.put(newest, routes);
    }
    return routes;
  }

  private synchronized Set<String> fieldsReadBy(Term value) {
    if (value.summary == 0) {
      return Set.of();
    }
    Set<String> names = fieldsRead.get(value);
    if (names == null) {
      names = new LinkedHashSet<>();
      collectFields(value, names, Collections.newSetFromMap(new IdentityHashMap<>()));
      fieldsRead.put(value, names);
    }
    return Collections.unmodifiableSet(names);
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

  private final class Replay implements Assignment {
    private final Draft def;

    /** The def's own step that brought the value: the write itself, or else a parent. */
    private final Step arrival;

    private final Step.Write write;
    private final @Nullable Route inParent;

    Replay(Draft def, Step arrival, Step.Write write, @Nullable Route inParent) {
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
      if (isConstant()) {
        return write.value;
      }
      // Passes leave marks on terms, so only one thread may make them.
      synchronized (History.this) {
        try {
          return evaluation.instances.replay(this::replay);
        } catch (Overrun e) {
          return write.value;
        }
      }
    }

    private Term replay() {
      Term value = write.value;
      for (Step.Binding pass : passes()) {
        if (value.summary != 0) {
          value = new ArgumentPass(evaluation, def, pass.bindings).visit(value);
        }
      }
      return value.summary == 0 ? value : new FieldPass(evaluation, def, null).visit(value);
    }

    /** The passes that the value went through, or would have, in order. */
    private List<Step.Binding> passes() {
      List<Step.Binding> passes = new ArrayList<>();
      for (Step step = def.steps;
          step != null && !step.equals(arrival.earlier);
          step = step.earlier) {
        if (step instanceof Step.Binding binding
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
    public boolean isInherited() {
      return inParent != null;
    }

    @Override
    public Set<String> fieldsRead() {
      return fieldsReadBy(write.value);
    }

    @Override
    public List<Inheritance> inheritance() {
      List<Inheritance> classes = new ArrayList<>();
      for (Step.Binding pass : passes()) {
        if (pass.parent != null && pass.location != null) {
          classes.add(new Inheritance(pass.parent, pass.location));
        }
      }
      return classes;
    }

    @Override
    public List<Location> laterInstantiations() {
      List<Location> defms = new ArrayList<>();
      for (Step.Binding pass : passes()) {
        if (pass.parent == null && pass.location != null) {
          defms.add(pass.location);
        }
      }
      return defms;
    }
  }
}
