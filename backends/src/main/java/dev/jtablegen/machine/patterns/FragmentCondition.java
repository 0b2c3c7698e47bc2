package dev.jtablegen.machine.patterns;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a fragment asks of the node at its root, beyond the shape. There is one for each such
 * fragment, so {@code ==} compares them.
 */
public final class FragmentCondition {
  /** The ready-made tests, each of which a fragment may want to hold or to fail. */
  public enum Test {
    NO_USE("HasNoUse"),
    ONE_USE("HasOneUse"),
    LOAD("IsLoad"),
    STORE("IsStore"),
    ATOMIC("IsAtomic"),
    UNINDEXED("IsUnindexed"),
    NON_EXTENDING("IsNonExtLoad"),
    ANY_EXTENDING("IsAnyExtLoad"),
    SIGN_EXTENDING("IsSignExtLoad"),
    ZERO_EXTENDING("IsZeroExtLoad"),
    TRUNCATING("IsTruncStore"),
    MONOTONIC("IsAtomicOrderingMonotonic"),
    ACQUIRE("IsAtomicOrderingAcquire"),
    RELEASE("IsAtomicOrderingRelease"),
    ACQUIRE_RELEASE("IsAtomicOrderingAcquireRelease"),
    SEQUENTIALLY_CONSISTENT("IsAtomicOrderingSequentiallyConsistent"),
    ACQUIRE_OR_STRONGER("IsAtomicOrderingAcquireOrStronger"),
    RELEASE_OR_STRONGER("IsAtomicOrderingReleaseOrStronger");

    private final String field;

    Test(String field) {
      this.field = field;
    }
  }

  private final DefRecord def;
  private final Map<Test, Boolean> tests = new EnumMap<>(Test.class);
  private final boolean countsInComplexity;

  FragmentCondition(DefRecord def) {
    this.def = def;
    for (Test test : Test.values()) {
      if (isSet(test.field)) {
        tests.put(test, def.getBoolean(test.field));
      }
    }
    countsInComplexity = tests.containsValue(true) || !(nodeCode() + immediateCode()).isEmpty();
  }

  /** The fragment. */
  public DefRecord def() {
    return def;
  }

  /** C++ that tests the node {@code N}; empty if there is none, as for all code here. */
  public String nodeCode() {
    return code("PredicateCode");
  }

  /** C++ that tests the constant {@code Imm}. */
  public String immediateCode() {
    return code("ImmediateCode");
  }

  /** What GlobalISel runs in place of {@link #nodeCode}. */
  public String globalISelCode() {
    return code("GISelPredicateCode") + code("GISelLeafPredicateCode");
  }

  /** The tests that the fragment states, each with the answer that it wants. */
  public Map<Test, Boolean> tests() {
    return Collections.unmodifiableMap(tests);
  }

  /** The {@code ValueType} that an access must have in memory. */
  public Optional<DefRecord> memoryType() {
    return def.findDef("MemoryVT");
  }

  /** The same, for each element. */
  public Optional<DefRecord> scalarMemoryType() {
    return def.findDef("ScalarMemoryVT");
  }

  /** The address spaces that an access may be in; none for any. */
  public List<Long> addressSpaces() {
    return isSet("AddressSpaces") ? def.getLongs("AddressSpaces") : List.of();
  }

  /** In bytes; 0 for any. */
  public int minimumAlignment() {
    return isSet("MinAlignment") ? def.getInt("MinAlignment") : 0;
  }

  /** Whether it asks anything of a SelectionDAG, and so makes its pattern more specific. */
  public boolean countsInComplexity() {
    return countsInComplexity;
  }

  boolean asksNothing() {
    return !countsInComplexity && globalISelCode().isEmpty();
  }

  private boolean isSet(String field) {
    return def.has(field) && !(def.get(field) instanceof Value.Unset);
  }

  private String code(String field) {
    return def.findString(field).orElse("").strip();
  }

  @Override
  public String toString() {
    return def.name();
  }
}
