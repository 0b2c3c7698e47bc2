package dev.jtablegen.machine.encoding.checks;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.subtarget.Features;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Requirement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spells requirements as bit patterns, which meet if the requirements can hold together. Each thing
 * that one of them asks for or refuses has a bit. To ask for a feature is to ask for all that it
 * implies, and to refuse one is to refuse all that imply it.
 */
final class RequirementBits {
  private RequirementBits() {}

  static List<BitPattern> of(Collection<Requirement> requirements, Features features) {
    Map<Formula, Integer> bits = new HashMap<>();
    for (Requirement requirement : requirements) {
      for (Formula conjunct : requirement.formula().conjuncts()) {
        bits.putIfAbsent(conjunct.unsigned(), bits.size());
      }
    }
    Map<Formula, BitSet> fixed = fixedBy(bits, features);
    List<BitPattern> patterns = new ArrayList<>();
    for (Requirement requirement : requirements) {
      BitSet mask = new BitSet();
      BitSet ones = new BitSet();
      for (Formula conjunct : requirement.formula().conjuncts()) {
        BitSet own = requireNonNull(fixed.get(conjunct));
        mask.or(own);
        if (conjunct.kind() != Formula.Kind.NOT) {
          ones.or(own);
        }
      }
      patterns.add(new BitPattern(numberOf(mask), numberOf(ones)));
    }
    return patterns;
  }

  /** For each thing the bits that it makes 1, and for its negation those that it makes 0. */
  private static Map<Formula, BitSet> fixedBy(Map<Formula, Integer> bits, Features features) {
    Map<Formula, BitSet> fixed = new HashMap<>();
    bits.forEach(
        (thing, bit) -> {
          for (Formula implied : impliedBy(thing, features)) {
            Integer other = bits.get(implied);
            if (other != null) {
              fixed.computeIfAbsent(thing, key -> new BitSet()).set(other);
              fixed.computeIfAbsent(implied.not(), key -> new BitSet()).set(bit);
            }
          }
        });
    return fixed;
  }

  private static List<Formula> impliedBy(Formula thing, Features features) {
    return thing.kind() == Formula.Kind.FEATURE
        ? features.in(features.closure(List.of(thing.feature()))).stream().map(Formula::of).toList()
        : List.of(thing);
  }

  private static BigInteger numberOf(BitSet bits) {
    byte[] lowFirst = bits.toByteArray();
    byte[] highFirst = new byte[lowFirst.length];
    for (int i = 0; i < lowFirst.length; i++) {
      highFirst[lowFirst.length - 1 - i] = lowFirst[i];
    }
    return new BigInteger(1, highFirst);
  }
}
