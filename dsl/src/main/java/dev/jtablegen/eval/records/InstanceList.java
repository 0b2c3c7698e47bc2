package dev.jtablegen.eval.records;

import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.NameOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The defs that derive from one class, sorted, and brought up to date when they are asked for. */
final class InstanceList {
  private final ClassDef ancestor;
  private ListTerm sorted;

  /** The defs that are not in that list yet. */
  private final List<DefTerm> pending = new ArrayList<>(0);

  /** How many of all the defs have been looked at, or -1 before the first request. */
  private int seen = -1;

  InstanceList(ClassDef ancestor) {
    this.ancestor = ancestor;
    this.sorted = ListTerm.of(ancestor.type.list());
  }

  /** Takes every def so far, in the order that they were made. */
  synchronized ListTerm update(List<DefTerm> all) {
    catchUp(all);
    if (!pending.isEmpty()) {
      merge(pending);
      pending.clear();
    }
    return sorted;
  }

  /** As {@link #update}, for the defs whose names pass a test. Only those are sorted. */
  synchronized List<Term> matching(List<DefTerm> all, Predicate<String> test) {
    catchUp(all);
    List<Term> chosen = new ArrayList<>();
    for (List<? extends Term> defs : List.of(sorted.parts(), pending)) {
      for (Term def : defs) {
        if (test.test(((DefTerm) def).name())) {
          chosen.add(def);
        }
      }
    }
    chosen.sort(InstanceList::compare);
    return chosen;
  }

  private void catchUp(List<DefTerm> all) {
    if (seen < 0) {
      pending.addAll(unsorted());
    } else {
      for (DefTerm def : all.subList(seen, all.size())) {
        if (def.type.derivesFrom(ancestor)) {
          pending.add(def);
        }
      }
    }
    seen = all.size();
  }

  /** Walks down the classes, which takes time for the result alone. */
  List<DefTerm> unsorted() {
    List<DefTerm> found = new ArrayList<>();
    collect(ancestor, found, new HashSet<>());
    return found;
  }

  private static void collect(ClassDef from, List<DefTerm> found, Set<Object> visited) {
    for (DefTerm def : from.directInstances) {
      if (def.draft.ancestry.parents.length == 1 || visited.add(def)) {
        found.add(def);
      }
    }
    for (ClassDef child : from.children) {
      if (visited.add(child)) {
        collect(child, found, visited);
      }
    }
  }

  private void merge(List<DefTerm> added) {
    added.sort(InstanceList::compare);
    if (sorted.size == 0 || compare(sorted.get(sorted.size - 1), added.get(0)) < 0) {
      sorted = sorted.concat(ListTerm.of(sorted.type, added));
    } else {
      List<Term> both = new ArrayList<>(sorted.parts());
      both.addAll(added);
      both.sort(InstanceList::compare);
      sorted = ListTerm.of(sorted.type, both);
    }
  }

  private static int compare(Term a, Term b) {
    return NameOrder.NUMERIC.compare(((DefTerm) a).name(), ((DefTerm) b).name());
  }
}
