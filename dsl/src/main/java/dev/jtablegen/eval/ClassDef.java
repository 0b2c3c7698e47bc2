package dev.jtablegen.eval;

import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.NameOrder;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class. It exists from its first mention, so that it can refer to itself. */
final class ClassDef implements ClassRecord, DraftView, Comparable<ClassDef> {
  final Draft draft;
  final Signature signature;
  final TermType type = TermType.record(this);
  final Ancestry asOnlyParent = new Ancestry(type.classes, type);

  /** Whether an error left it without some of its fields, so that its users are not checked. */
  boolean isIncomplete;

  private final List<ClassDef> children = new ArrayList<>();
  private final List<Def> directInstances = new ArrayList<>();
  private List<Def> sortedInstances = List.of();
  private int sortedFrom;
  private @Nullable ClassDef lastAncestorFound;

  ClassDef(Draft draft, Signature signature) {
    this.draft = draft;
    this.signature = signature;
  }

  /** Whether it is so far only declared, as by {@code class A;}. */
  boolean isEmpty() {
    return draft.layout.size == 0
        && draft.ancestry.parents.length == 0
        && signature.parameters.isEmpty();
  }

  boolean isOrDerivesFrom(ClassDef ancestor) {
    if (this == ancestor || lastAncestorFound == ancestor) {
      return true;
    }
    if (ancestor.children.isEmpty() || !draft.ancestry.includes(ancestor)) {
      return false;
    }
    lastAncestorFound = ancestor;
    return true;
  }

  void addChild(ClassDef child) {
    children.add(child);
  }

  void addDirectInstance(Def def) {
    directInstances.add(def);
  }

  /** The defs that derive from this class, in time proportional to their number. */
  synchronized List<Def> instances() {
    List<Def> found = new ArrayList<>();
    collectInstances(found, new HashSet<>());
    if (found.size() != sortedFrom) {
      sortedFrom = found.size();
      found.sort((a, b) -> NameOrder.NUMERIC.compare(a.name(), b.name()));
      List<Def> distinct = new ArrayList<>(found.size());
      for (Def def : found) {
        if (distinct.isEmpty() || !def.is(distinct.get(distinct.size() - 1))) {
          distinct.add(def);
        }
      }
      sortedInstances = distinct;
    }
    return sortedInstances;
  }

  private void collectInstances(List<Def> found, Set<ClassDef> visited) {
    if (visited.add(this)) {
      found.addAll(directInstances);
      for (ClassDef child : children) {
        child.collectInstances(found, visited);
      }
    }
  }

  @Override
  public Draft draft() {
    return draft;
  }

  @Override
  public String name() {
    return signature.owner;
  }

  @Override
  public List<Parameter> parameters() {
    return List.copyOf(signature.parameters);
  }

  @Override
  public void printDefinitionTo(TextOutput out) {
    RecordPrinter.printParameters(signature.parameters, out.append(name()));
    RecordPrinter.printBody(draft, out);
  }

  @Override
  public int compareTo(ClassDef other) {
    return name().compareTo(other.name());
  }

  @Override
  public String toString() {
    return name();
  }
}
