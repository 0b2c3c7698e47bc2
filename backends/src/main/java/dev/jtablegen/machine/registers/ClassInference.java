package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.IdSet;
import dev.jtablegen.model.UniqueNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds classes until each of three questions has an exact answer: which members of a class have an
 * index, which are also in another class, and which have a sub-register in another class. The first
 * question that needs a class names it, so the order of the questions is LLVM's.
 *
 * <p>No class is inferred where one has the same members and size, which is why this ends. It
 * follows the algorithm of LLVM's TableGen, because the names show in the output.
 */
final class ClassInference {
  private static final int MAX_CLASSES = 8192;

  /** The sub-registers at an index of all of {@code outer}'s members are in {@code inner}. */
  record Projection(RegisterClass outer, SubRegIndex index, RegisterClass inner) {}

  private record Constraint(SubRegIndex index, RegisterClass inner) {}

  /** In the order they were declared and inferred. */
  final List<RegisterClass> classes = new ArrayList<>();

  /** Those that had to be checked; the rest follow by composition. */
  final List<Projection> projections = new ArrayList<>();

  private final RegisterGraph graph;
  private final SubRegIndices indices;
  private final List<SubRegIndex> outermostFirst;
  private final UniqueNames names = new UniqueNames();
  private final Map<IdSet, List<RegisterClass>> byMembers = new HashMap<>();
  private final Map<RegisterClass, Constraint> constraints = new HashMap<>();

  private final IndexUses uses;

  /** For each index id, the positions of the classes that hold a register which is found at it. */
  private final BitSet[] candidates;

  /** For each index id, the ids of the indices inside it. */
  private final BitSet[] inside;

  ClassInference(
      List<RegisterClass> declared,
      RegisterGraph graph,
      SubRegIndices indices,
      List<SubRegIndex> outermostFirst) {
    this.graph = graph;
    this.indices = indices;
    this.outermostFirst = outermostFirst;
    this.uses = new IndexUses(graph, indices);
    this.candidates = new BitSet[indices.idLimit()];
    this.inside = new BitSet[indices.idLimit()];
    for (SubRegIndex index : indices.all()) {
      candidates[index.id] = new BitSet();
      inside[index.id] = new BitSet();
      for (SubRegIndex composite : index.composites()) {
        inside[index.id].set(composite.id);
      }
    }
    for (RegisterClass given : declared) {
      names.claim(given.name);
      add(given);
    }
    inferAll();
  }

  private void inferAll() {
    int generationEnd = classes.size();
    for (int next = 0; next < classes.size(); next++) {
      RegisterClass current = classes.get(next);
      if (current.artificial) {
        continue;
      }
      splitByIndex(current);
      intersect(current);
      splitBySubRegister(current, 0);
      if (next + 1 == generationEnd) {
        // Every pair of classes must be matched, and these pairs have not been.
        generationEnd = classes.size();
        for (int old = 0; old <= next; old++) {
          splitBySubRegister(classes.get(old), next + 1);
        }
      }
    }
  }

  private void splitByIndex(RegisterClass whole) {
    whole.withIndex = new RegisterClass[indices.idLimit()];
    for (SubRegIndex index : indices.all()) {
      IdSet subset = whole.members.and(uses.holders(index));
      if (subset.size() == whole.members.size()) {
        whole.withIndex[index.id] = whole;
      } else if (subset.size() > 0 && !index.artificial) {
        RegisterClass known = find(subset, whole);
        whole.withIndex[index.id] =
            known != null ? known : infer(whole, subset, "_with_" + index.name);
      }
    }
  }

  private void intersect(RegisterClass first) {
    for (int i = 0, end = classes.size(); i < end; i++) {
      RegisterClass second = classes.get(i);
      IdSet shared = first.members.and(second.members);
      if (shared.size() > 0) {
        boolean secondStricter = second.size().compareSpill(first.size()) > 0;
        RegisterClass stricter = secondStricter ? second : first;
        if (find(shared, stricter) == null) {
          infer(stricter, shared, "_and_" + (secondStricter ? first : second).name);
        }
      }
    }
  }

  /** Matches each index of a class against the classes from {@code firstInner} on. */
  private void splitBySubRegister(RegisterClass outer, int firstInner) {
    // Once an index leads into a class, that class answers for the indices inside it.
    BitSet answered = new BitSet();
    for (SubRegIndex index : outermostFirst) {
      if (outer.withIndex(index) == outer
          && !answered.get(index.id)
          && match(outer, index, firstInner)) {
        answered.or(inside[index.id]);
      }
    }
  }

  /** Returns whether some class holds the sub-registers of all members. */
  private boolean match(RegisterClass outer, SubRegIndex index, int firstInner) {
    BitSet inners = candidates[index.id];
    int first = inners.nextSetBit(firstInner);
    if (first < 0) {
      return false;
    }
    IndexUses.Image image = uses.imageOf(outer, index);
    boolean projects = false;
    for (int i = first, end = classes.size(); i >= 0 && i < end; i = inners.nextSetBit(i + 1)) {
      RegisterClass inner = classes.get(i);
      IdSet reached = image.subRegisters.and(inner.members);
      if (reached.size() == image.subRegisters.size()) {
        projections.add(new Projection(outer, index, inner));
        projects = true;
      } else if (reached.size() > 0) {
        IdSet subset = image.membersWith(reached);
        if (find(subset, outer) == null) {
          Constraint why = simplest(new Constraint(index, inner));
          String suffix = "_with_" + why.index.name + "_in_" + why.inner.name;
          constraints.put(infer(outer, subset, suffix), why);
        }
      }
    }
    return projects;
  }

  /** The constraint that the name must spell: two steps count as one if an index takes both. */
  private Constraint simplest(Constraint constraint) {
    Constraint next = constraints.get(constraint.inner);
    SubRegIndex direct = next == null ? null : constraint.index.then(next.index);
    return next == null || direct == null ? constraint : new Constraint(direct, next.inner);
  }

  /** The first class that has these members, and the size of {@code like}. */
  private @Nullable RegisterClass find(IdSet members, RegisterClass like) {
    for (RegisterClass candidate : byMembers.getOrDefault(members, List.of())) {
      if (candidate.size().compareTo(like.size()) == 0) {
        return candidate;
      }
    }
    return null;
  }

  private RegisterClass infer(RegisterClass whole, IdSet members, String suffix) {
    String name = names.claim(whole.name + suffix);
    return add(new RegisterClass(name, whole.origin, members, whole.sizes, whole.traits, graph));
  }

  private RegisterClass add(RegisterClass added) {
    if (classes.size() == MAX_CLASSES) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          added.origin, added.origin.name(), MAX_CLASSES, "declared and inferred register classes");
    }
    for (SubRegIndex index : indices.all()) {
      if (!added.artificial && added.members.intersects(uses.foundAt(index))) {
        candidates[index.id].set(classes.size());
      }
    }
    classes.add(added);
    if (!added.artificial || !added.declared) {
      byMembers.computeIfAbsent(added.members, unused -> new ArrayList<>(1)).add(added);
    }
    return added;
  }
}
