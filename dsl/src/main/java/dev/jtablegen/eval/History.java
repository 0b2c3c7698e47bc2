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
  /** The way of a value from where it is written: its last pass, and the way before that. */
  private record Route(Step.Write write, Step.@Nullable Binding pass, @Nullable Route before) {}

  private final Evaluation evaluation;
  private final Map<String, Map<Step, List<Route>>> routesInClasses = new HashMap<>();
  private final IdentityHashMap<Term, Set<String>> fieldsRead = new IdentityHashMap<>();

  History(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  static List<Assignment> of(Draft def, String field) {
    Step first = def.steps;
    while (first != null && first.earlier != null) {
      first = first.earlier;
    }
    if (!(first instanceof Step.Start start)) {
      throw new IllegalStateException("no history was kept; see Backend.readsHistory");
    }
    return start.history.assignments(def, field);
  }

  private synchronized List<Assignment> assignments(Draft def, String field) {
    List<Assignment> assignments = new ArrayList<>();
    for (Route route :
        routes(def.steps, field, routesInClasses.computeIfAbsent(field, key -> new HashMap<>()))) {
      assignments.add(new Replay(def, route));
    }
    return assignments;
  }

  /** Oldest first. */
  private static List<Route> routes(
      @Nullable Step newest, String field, Map<Step, List<Route>> inClasses) {
    List<Step> steps = new ArrayList<>();
    for (Step step = newest; step != null; step = step.earlier) {
      if (step instanceof Step.Binding
          || (step instanceof Step.Write write && write.field.equals(field))) {
        steps.add(step);
      }
    }
    List<Route> routes = new ArrayList<>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (!(steps.get(i) instanceof Step.Binding pass)) {
        routes.add(new Route((Step.Write) steps.get(i), null, null));
      } else if (pass.parentSteps == null) {
        routes.replaceAll(route -> new Route(route.write, pass, route));
      } else {
        List<Route> inherited = inClasses.get(pass.parentSteps);
        if (inherited == null) {
          inherited = routes(pass.parentSteps, field, inClasses);
          inClasses.put(pass.parentSteps, inherited);
        }
        for (Route route : inherited) {
          routes.add(new Route(route.write, pass, route));
        }
      }
    }
    return routes;
  }

  /** Passes leave marks on terms, so only one thread may make them. */
  private synchronized Term valueOf(Draft def, Route route) {
    if (route.write.value.summary == 0) {
      return route.write.value;
    }
    try {
      return evaluation.instances.replay(
          () -> new FieldPass(evaluation, def, null).visit(bound(def, route)));
    } catch (Overrun e) {
      return route.write.value;
    }
  }

  private Term bound(Draft def, Route route) {
    if (route.pass == null || route.before == null) {
      return route.write.value;
    }
    Term value = bound(def, route.before);
    return value.summary == 0
        ? value
        : new ArgumentPass(evaluation, def, route.pass.bindings).visit(value);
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
    private final Route route;

    Replay(Draft def, Route route) {
      this.def = def;
      this.route = route;
    }

    @Override
    public Kind kind() {
      return route.write.kind;
    }

    @Override
    public Location location() {
      return route.write.location;
    }

    @Override
    public List<Integer> bits() {
      return Arrays.stream(route.write.bits).boxed().toList();
    }

    @Override
    public Value value() {
      return valueOf(def, route);
    }

    @Override
    public boolean isConstant() {
      return route.write.value.summary == 0;
    }

    @Override
    public Set<String> fieldsRead() {
      return fieldsReadBy(route.write.value);
    }

    @Override
    public List<Inheritance> inheritance() {
      List<Inheritance> classes = new ArrayList<>();
      for (Route part = route; part != null && part.pass != null; part = part.before) {
        if (part.pass.parent != null && part.pass.location != null) {
          classes.add(new Inheritance(part.pass.parent, part.pass.location));
        }
      }
      Collections.reverse(classes);
      return classes;
    }

    @Override
    public List<Location> laterInstantiations() {
      List<Location> defms = new ArrayList<>();
      for (Route part = route; part != null && part.pass != null; part = part.before) {
        if (part.pass.parent == null && part.pass.location != null) {
          defms.add(part.pass.location);
        }
      }
      Collections.reverse(defms);
      return defms;
    }
  }
}
