package dev.jtablegen.machine.patterns.solver;

import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a type for each of some variables, from constraints that may be given in any order.
 *
 * <p>Variables that must be equal are merged into a group. Each group starts with every type, and
 * only loses some: first to its bounds, then to relations until each type that is left has a
 * partner. A group that is still open then keeps just the types that registers hold, and the
 * relations run again. So a type that is written out is believed, and one that is only inferred is
 * legal. A group with a pointer's bound may stay open, as the records do not say how wide that is.
 *
 * <p>Nothing records why a group lost a type. The reason is looked up after a conflict.
 */
public final class TypeSolver {
  private static final int POINTER = 1;
  private static final int FAMILY = 2;

  /** A bound on a variable. */
  private record Limit(int variable, Bound bound, ConstraintOrigin origin) {}

  /** A relation between two variables. */
  private record Link(int first, Relation relation, int second, ConstraintOrigin origin) {}

  /** A variable that takes the type of a pointer, and says nothing about it in return. */
  private record Copy(int variable, int pointer, ConstraintOrigin origin) {}

  /** A variable that is the type of a constant. */
  private record Constant(int variable, long number) {}

  private final TypeSets sets;
  private final List<Constant> constants = new ArrayList<>();
  private final List<Limit> limits = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final List<Copy> copies = new ArrayList<>();
  private final int[] leaders;

  /** Of each leader: whether its group has a pointer's bound, or that of another family. */
  private final byte[] marks;

  private final TypeSet[] domains;

  /** The variables below this one must follow from the constraints. For others any type will do. */
  private final int firstFree;

  public TypeSolver(TypeSets sets, int variableCount, int firstFree) {
    this.sets = sets;
    this.firstFree = firstFree;
    leaders = new int[variableCount];
    marks = new byte[variableCount];
    domains = new TypeSet[variableCount];
    for (int i = 0; i < variableCount; i++) {
      leaders[i] = i;
    }
  }

  public void limit(int variable, Bound bound, ConstraintOrigin origin) {
    limits.add(new Limit(variable, bound, origin));
    if (!bound.family.isEmpty()) {
      marks[leaderOf(variable)] |= (byte) (bound.isPointer ? POINTER : FAMILY);
    }
  }

  /** Asks for an integer that holds a number. The number has no say in which one it is. */
  public void hold(int variable, long number, ConstraintOrigin origin) {
    limit(variable, sets.integer, origin);
    constants.add(new Constant(variable, number));
  }

  public void equate(int a, int b) {
    int leader = Math.min(leaderOf(a), leaderOf(b));
    int follower = Math.max(leaderOf(a), leaderOf(b));
    leaders[follower] = leader;
    marks[leader] |= marks[follower];
  }

  public void relate(int first, Relation relation, int second, ConstraintOrigin origin) {
    links.add(new Link(first, relation, second, origin));
  }

  /** As {@link #equate}, but a pointer stays one, however wide the operands that receive it are. */
  public void copy(int variable, int source, ConstraintOrigin origin) {
    if ((marks[leaderOf(source)] & POINTER) == 0) {
      equate(variable, source);
    } else {
      copies.add(new Copy(variable, source, origin));
      marks[leaderOf(variable)] |= POINTER;
    }
  }

  /** The outcome in each mode. Modes in which the constraints are the same share theirs. */
  public Outcome[] solve() {
    for (int i = 0; i < leaders.length; i++) {
      leaders[i] = leaderOf(i);
    }
    Outcome[] outcomes = new Outcome[sets.modeCount];
    for (int mode = 0; mode < outcomes.length; mode++) {
      int twin = 0;
      while (twin < mode && differ(twin, mode)) {
        twin++;
      }
      try {
        outcomes[mode] = twin < mode ? outcomes[twin] : solve(mode);
      } catch (Clash clash) {
        outcomes[mode] = explain(clash, mode);
      }
    }
    return outcomes;
  }

  private boolean differ(int mode, int otherMode) {
    for (int i = 0; i < limits.size(); i++) {
      TypeSet[] byMode = limits.get(i).bound.byMode;
      if (byMode[mode] != byMode[otherMode]) {
        return true;
      }
    }
    return false;
  }

  private Outcome solve(int mode) {
    Arrays.fill(domains, sets.all);
    for (int i = 0; i < limits.size(); i++) {
      Limit limit = limits.get(i);
      narrow(limit.variable, limit.bound.byMode[mode], limit.bound.family, limit.origin);
    }
    propagate();
    for (int i = 0; i < leaders.length; i++) {
      if (leaders[i] == i && domains[i].size > 1 && marks[i] != POINTER) {
        TypeSet held = domains[i].and(sets.held);
        if (held.size > 0) {
          domains[i] = held;
          propagate();
        } else if (i < firstFree) {
          return new Outcome.Unheld(i, sets.spell(domains[i]));
        }
      }
    }
    ValueType[] types = new ValueType[leaders.length];
    for (int i = 0; i < types.length; i++) {
      TypeSet domain = domains[leaders[i]];
      if (domain.size > 1 && (marks[leaders[i]] & POINTER) != 0 && sets.pointerType != null) {
        types[i] = sets.pointerType;
      } else if (domain.size > 1 && i < firstFree) {
        return new Outcome.Ambiguous(i, sets.spell(domain));
      } else {
        types[i] = sets.types[domain.first];
      }
    }
    for (int i = 0; i < constants.size(); i++) {
      Constant constant = constants.get(i);
      if (!fits(constant.number, types[constant.variable].bits())) {
        return new Outcome.TooWide(constant.number, types[constant.variable]);
      }
    }
    return new Outcome.Solved(types);
  }

  /** Whether some bits hold a number, signed or unsigned. A pointer's unknown width is 0. */
  public static boolean fits(long number, int width) {
    return width == 0 || width >= Long.SIZE || number >>> width == 0 || number >> (width - 1) == -1;
  }

  private void propagate() {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = 0; i < links.size(); i++) {
        Link link = links.get(i);
        // The smaller set has the fewer partners to collect, and makes the other small too.
        boolean forward = domainOf(link.first).size <= domainOf(link.second).size;
        changed |= follow(link, forward);
        changed |= follow(link, !forward);
      }
      for (int i = 0; i < copies.size(); i++) {
        Copy copy = copies.get(i);
        changed |= narrow(copy.variable, domainOf(copy.pointer), "", copy.origin);
      }
    }
  }

  private boolean follow(Link link, boolean forward) {
    TypeSet known = domainOf(forward ? link.first : link.second);
    TypeSet partners = sets.partnersOf(known, link.relation, forward);
    return narrow(forward ? link.second : link.first, partners, "", link.origin);
  }

  private boolean narrow(int variable, TypeSet allowed, String family, ConstraintOrigin origin) {
    TypeSet before = domainOf(variable);
    TypeSet after = before.and(allowed);
    if (after.size == 0) {
      throw new Clash(leaders[variable], allowed, family, origin);
    }
    domains[leaders[variable]] = after;
    return after != before;
  }

  /**
   * Blames the narrowest bound that clashes on its own, or else whatever else bears on the group.
   */
  private Outcome explain(Clash clash, int mode) {
    String types = spell(clash.allowed, clash.family);
    Limit blamed = null;
    ConstraintOrigin other = clash.origin;
    for (Limit limit : limits) {
      TypeSet allowed = limit.bound.byMode[mode];
      if (leaders[limit.variable] != clash.leader || allowed == clash.allowed) {
        continue;
      }
      if (allowed.and(clash.allowed).size > 0) {
        other = other == clash.origin ? limit.origin : other;
      } else if (blamed == null || allowed.size < blamed.bound.byMode[mode].size) {
        blamed = limit;
      }
    }
    if (blamed != null) {
      String blamedTypes = spell(blamed.bound.byMode[mode], blamed.bound.family);
      return new Outcome.Conflict(blamedTypes, blamed.origin, types, clash.origin);
    }
    for (Link link : links) {
      if (link.origin != clash.origin
          && (leaders[link.first] == clash.leader || leaders[link.second] == clash.leader)) {
        other = link.origin;
      }
    }
    return new Outcome.Conflict(sets.spell(domains[clash.leader]), other, types, clash.origin);
  }

  private String spell(TypeSet types, String family) {
    return family.isEmpty() ? sets.spell(types) : family;
  }

  private TypeSet domainOf(int variable) {
    return domains[leaders[variable]];
  }

  private int leaderOf(int variable) {
    int leader = variable;
    while (leaders[leader] != leader) {
      leaders[leader] = leaders[leaders[leader]];
      leader = leaders[leader];
    }
    return leader;
  }

  /** Ends the work on a mode, when a group has none of the types that something allows it. */
  private static final class Clash extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int leader;
    final transient TypeSet allowed;
    final String family;
    final transient ConstraintOrigin origin;

    Clash(int leader, TypeSet allowed, String family, ConstraintOrigin origin) {
      super(null, null, false, false);
      this.leader = leader;
      this.allowed = allowed;
      this.family = family;
      this.origin = origin;
    }
  }
}
