package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything that is declared at the top level. */
public final class RecordStore implements RecordSet {
  public final Map<String, ClassDef> classes = new HashMap<>();
  public final Map<String, MulticlassDef> multiclasses = new HashMap<>();

  /** The top-level defvars and the defsets. */
  public final Map<String, NameScope.Local> variables = new HashMap<>();

  final AnonymousDefs anonymous = new AnonymousDefs();
  private final Map<String, DefTerm> named = new HashMap<>();
  private final List<DefTerm> inOrder = new ArrayList<>();
  private List<DefRecord> sortedDefs = List.of();

  public @Nullable DefTerm def(String name) {
    DefTerm def = named.get(name);
    return def != null ? def : anonymous.get(name);
  }

  public List<String> defNames() {
    return inOrder.stream().map(DefTerm::name).toList();
  }

  public void add(DefTerm def) {
    inOrder.add(def);
    if (def.isAnonymous()) {
      anonymous.add(def);
    } else {
      named.put(def.name(), def);
      anonymous.avoid(def.name());
    }
    for (ClassDef parent : def.draft.ancestry.parents) {
      parent.directInstances.add(def);
    }
  }

  /** Throws if a def, defset or top-level defvar has the name. */
  public void requireUnusedGlobal(String name, Location location) {
    if (def(name) != null || variables.containsKey(name)) {
      throw EvalProblem.DUPLICATE_NAME.failure(location, name, "a def or a global variable");
    }
  }

  @Override
  public List<ClassRecord> classes() {
    return List.copyOf(new TreeMap<>(classes).values());
  }

  @Override
  public synchronized List<DefRecord> defs() {
    if (sortedDefs.size() != inOrder.size()) {
      DefTerm[] all = inOrder.toArray(new DefTerm[0]);
      Arrays.sort(all, (a, b) -> a.name().compareTo(b.name()));
      sortedDefs = List.of(all);
    }
    return sortedDefs;
  }

  @Override
  public List<DefRecord> defsInOrder() {
    return List.copyOf(inOrder);
  }

  @Override
  public SortedMap<String, Value> globals() {
    SortedMap<String, Value> values = new TreeMap<>();
    variables.forEach((name, variable) -> values.put(name, variable.value()));
    return Collections.unmodifiableSortedMap(values);
  }

  @Override
  public Optional<ClassRecord> findClass(String name) {
    return Optional.ofNullable(classes.get(name));
  }

  @Override
  public Optional<DefRecord> findDef(String name) {
    return Optional.ofNullable(def(name));
  }

  @Override
  public List<DefRecord> instancesOf(String className) {
    ClassDef found = classes.get(className);
    return found == null ? List.of() : Collections.unmodifiableList(defsOf(instances(found)));
  }

  @Override
  public List<DefRecord> unsortedInstancesOf(String className) {
    ClassDef found = classes.get(className);
    return found == null ? List.of() : Collections.unmodifiableList(found.instances.unsorted());
  }

  public ListTerm instances(ClassDef ancestor) {
    return ancestor.instances.update(inOrder);
  }

  public List<Term> instances(ClassDef ancestor, Predicate<String> name) {
    return ancestor.instances.matching(inOrder, name);
  }

  @SuppressWarnings("unchecked")
  private static List<DefTerm> defsOf(ListTerm defs) {
    return (List<DefTerm>) (List<?>) defs.parts();
  }
}
