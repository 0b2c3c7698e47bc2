package dev.jtablegen.eval.records;

import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.ClassRecord;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The direct parents of a record, shared by its copies. */
public final class Ancestry {
  static final Ancestry NONE = new Ancestry(new ClassDef[0], TermType.ANY_RECORD);

  public final ClassDef[] parents;
  private @Nullable TermType type;

  /** The results of {@link #with}. */
  private @Nullable Map<ClassDef, Ancestry> extensions;

  Ancestry(ClassDef[] parents, @Nullable TermType type) {
    this.parents = parents;
    this.type = type;
  }

  Ancestry with(ClassDef parent) {
    if (parents.length == 0) {
      return parent.asOnlyParent;
    }
    if (extensions == null) {
      extensions = new HashMap<>(2);
    }
    Ancestry extended = extensions.get(parent);
    if (extended == null) {
      ClassDef[] more = Arrays.copyOf(parents, parents.length + 1);
      more[parents.length] = parent;
      extended = new Ancestry(more, null);
      extensions.put(parent, extended);
    }
    return extended;
  }

  /** The type of a def with these parents. */
  public TermType type() {
    if (type == null) {
      type = TermType.record(parents);
    }
    return type;
  }

  boolean includes(ClassDef ancestor) {
    for (ClassDef parent : parents) {
      if (parent.isOrDerivesFrom(ancestor)) {
        return true;
      }
    }
    return false;
  }

  boolean includes(String className) {
    for (ClassDef parent : parents) {
      if (parent.name().equals(className) || parent.draft.ancestry.includes(className)) {
        return true;
      }
    }
    return false;
  }

  void collect(List<ClassRecord> ancestors) {
    for (ClassDef parent : parents) {
      parent.draft.ancestry.collect(ancestors);
      ancestors.add(parent);
    }
  }
}
