package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.patterns.FragmentCondition;
import dev.jtablegen.machine.patterns.FragmentCondition.Test;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.Collection;
import java.util.Map;

/** Turns the ready-made tests that fragments have for one node into demands and guards. */
final class Accesses {
  // The bits of Guard.Ordering.
  static final int NOT_ATOMIC = 1;
  private static final int MONOTONIC = 1 << 2;
  private static final int ACQUIRE = 1 << 3;
  private static final int RELEASE = 1 << 4;
  private static final int BOTH = 1 << 5;
  private static final int SEQUENTIAL = 1 << 6;
  private static final int ANY_ORDERING = (1 << Guard.Ordering.NAMES.size()) - 1;

  private final String path;
  private final Collection<Demand> tests;
  private final Collection<Guard> guards;
  private int orderings;
  private boolean isWhole;
  private boolean isNarrow;
  private long memoryBits;

  Accesses(String path, int orderings, Collection<Demand> tests, Collection<Guard> guards) {
    this.path = path;
    this.orderings = orderings & ANY_ORDERING;
    this.tests = tests;
    this.guards = guards;
  }

  /** {@code moved} is the type of the node's result, or of the value that it stores. */
  void read(PatternNode node, ValueType moved) {
    for (FragmentCondition condition : node.conditions()) {
      for (Map.Entry<Test, Boolean> test : condition.tests().entrySet()) {
        read(test.getKey(), test.getValue());
      }
      condition.memoryType().ifPresent(type -> memoryBits = bitsOf(type));
      condition.scalarMemoryType().ifPresent(type -> memoryBits = bitsOf(type) * moved.count());
      if (condition.minimumAlignment() > 1) {
        guards.add(new Guard.Aligned(path, condition.minimumAlignment()));
      }
      if (!condition.addressSpaces().isEmpty()) {
        guards.add(new Guard.InSpace(path, condition.addressSpaces()));
      }
    }
    if (isNarrow && moved.isFloat()) {
      throw new Inexpressible("no generic access converts a floating-point number");
    }
    if (memoryBits > 0) {
      tests.add(Demand.expecting(Demand.Kind.MEMORY_BITS, path, memoryBits));
    }
    if (isWhole || (isNarrow && memoryBits == 0)) {
      guards.add(new Guard.Whole(path, isWhole));
    }
    if (orderings != ANY_ORDERING) {
      guards.add(new Guard.Ordering(path, orderings));
    }
  }

  private void read(Test test, boolean wanted) {
    switch (test) {
      case NO_USE, ONE_USE -> {
        if (wanted) {
          guards.add(new Guard.Uses(path, test == Test.NO_USE ? 0 : 1));
        }
      }
      case UNINDEXED -> {
        if (!wanted) {
          throw new Inexpressible("it matches an indexed access");
        }
      }
      case NON_EXTENDING -> isWhole |= wanted;
      case ANY_EXTENDING, SIGN_EXTENDING, ZERO_EXTENDING -> isNarrow |= wanted;
      case TRUNCATING -> {
        isNarrow |= wanted;
        isWhole |= !wanted;
      }
      case MONOTONIC -> allow(wanted ? MONOTONIC : -1);
      case ACQUIRE -> allow(wanted ? ACQUIRE : -1);
      case RELEASE -> allow(wanted ? RELEASE : -1);
      case ACQUIRE_RELEASE -> allow(wanted ? BOTH : -1);
      case SEQUENTIALLY_CONSISTENT -> allow(wanted ? SEQUENTIAL : -1);
      case ACQUIRE_OR_STRONGER -> allow((ACQUIRE | BOTH | SEQUENTIAL) ^ (wanted ? 0 : -1));
      case RELEASE_OR_STRONGER -> allow((RELEASE | BOTH | SEQUENTIAL) ^ (wanted ? 0 : -1));
      default -> {
        // The rest only say which sort of node the others are about.
      }
    }
  }

  private void allow(int mask) {
    orderings &= mask;
  }

  private static long bitsOf(DefRecord type) {
    ValueType sized = ValueType.find(type);
    if (sized == null
        || sized.bits() == 0
        || sized.isScalable()
        || type.isSubclassOf("HwModeSelect")) {
      throw new Inexpressible("its size in memory is not fixed");
    }
    return sized.bits();
  }
}
