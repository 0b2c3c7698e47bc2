package dev.jtablegen.eval.records;

import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class. It exists from its first mention, so that it can refer to itself. */
public final class ClassDef implements ClassRecord, DraftView, Comparable<ClassDef> {
  public final Draft draft;
  public final ParameterList signature;
  public final TermType type = TermType.record(this);
  final Ancestry asOnlyParent = new Ancestry(type.classes, type);

  /** Whether an error left it without some of its fields, so that its users are not checked. */
  public boolean isIncomplete;

  public final List<ClassDef> children = new ArrayList<>();
  final List<DefTerm> directInstances = new ArrayList<>();
  final InstanceList instances = new InstanceList(this);
  private @Nullable ClassDef lastAncestorFound;

  public ClassDef(Draft draft, ParameterList signature) {
    this.draft = draft;
    this.signature = signature;
  }

  /** Whether it is so far only declared, as by {@code class A;}. */
  public boolean isEmpty() {
    return draft.layout.size == 0
        && draft.ancestry.parents.length == 0
        && signature.parameters.isEmpty();
  }

  public boolean isOrDerivesFrom(ClassDef ancestor) {
    if (this == ancestor || lastAncestorFound == ancestor) {
      return true;
    }
    if (ancestor.children.isEmpty() || !draft.ancestry.includes(ancestor)) {
      return false;
    }
    lastAncestorFound = ancestor;
    return true;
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
