package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.machine.encoding.checks.EncodingProblem.ENCODING_CONFLICT;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds encodings that a decoder could not tell apart.
 *
 * <p>Of two that match a word, the one that fixes all the other's bits and more is a special case,
 * and wins. Any other two conflict if they share a namespace and a mode, their features can be on
 * together, and some word is valid for the operands of both. Each is reported once, against the
 * earliest of its {@link Rivals}.
 */
final class Conflicts {
  private final EncodingVerdicts verdicts;
  private final Subtargets subtargets;
  private final Optional<ByteOrder> order;
  private final Map<DefRecord, Requirement> requirements = new HashMap<>();

  Conflicts(Job job, EncodingVerdicts verdicts) {
    this.verdicts = verdicts;
    this.subtargets = Subtargets.of(job);
    this.order = TargetDef.find(job.records()).flatMap(TargetDef::byteOrder);
  }

  void check(List<Encoding> encodings) {
    // Words of different sizes can be compared only if it is known which bytes come first.
    Map<List<?>, List<Encoding>> groups = new LinkedHashMap<>();
    for (Encoding encoding : encodings) {
      if (encoding.isDecoded()) {
        List<?> key = List.of(encoding.namespace(), order.isPresent() ? 0 : encoding.size());
        groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(encoding);
      }
    }
    groups.values().forEach(this::checkGroup);
  }

  private void checkGroup(List<Encoding> group) {
    int longest = group.stream().mapToInt(Encoding::size).max().orElseThrow();
    ByteOrder bytes = order.orElse(ByteOrder.LITTLE_ENDIAN);
    List<SharedWord.Placed> placed = new ArrayList<>();
    List<BitPattern> patterns = new ArrayList<>();
    for (Encoding encoding : group) {
      int shift = encoding.shiftIn(longest, bytes);
      placed.add(new SharedWord.Placed(encoding, shift));
      patterns.add(encoding.pattern().shiftLeft(shift));
    }
    int[] rivals =
        Rivals.among(
            subtargets.features(),
            group.size(),
            patterns::get,
            i -> requirementOf(group.get(i)),
            (i, j) ->
                areRivals(patterns.get(i), patterns.get(j))
                    && sharedWord(placed.get(i), placed.get(j)).isPresent());
    for (int i = 0; i < rivals.length; i++) {
      if (rivals[i] != i) {
        report(placed.get(rivals[i]), placed.get(i));
      }
    }
  }

  private static boolean areRivals(BitPattern a, BitPattern b) {
    return a.meets(b) && !a.fixesMoreThan(b) && !b.fixesMoreThan(a);
  }

  private Optional<BigInteger> sharedWord(SharedWord.Placed first, SharedWord.Placed second) {
    Encoding earlier = first.encoding();
    Encoding later = second.encoding();
    boolean compete =
        !earlier.instruction().equals(later.instruction())
            && earlier.sharesAModeWith(later)
            && (isProved(earlier, later) || SharedWord.isCertain(earlier, later))
            && requirementOf(earlier).canHoldWith(requirementOf(later));
    return compete ? SharedWord.of(first, second) : Optional.empty();
  }

  /** Whether no C++ could keep two apart. */
  private boolean isProved(Encoding a, Encoding b) {
    return verdicts.isWholeTruth(a) || verdicts.isWholeTruth(b) || a.pattern().equals(b.pattern());
  }

  private void report(SharedWord.Placed first, SharedWord.Placed second) {
    Encoding earlier = first.encoding();
    Encoding later = second.encoding();
    BigInteger word =
        sharedWord(first, second).orElseThrow().shiftRight(Math.min(first.shift(), second.shift()));
    Diagnostic found =
        ENCODING_CONFLICT
            .about(
                later.def(),
                earlier.def().name(),
                hex(word, Math.max(earlier.size(), later.size())))
            .withNote(earlier.def().location(), "the other is here");
    verdicts.add(
        ENCODING_CONFLICT,
        later.def(),
        later,
        () -> Strictness.errorIf(isProved(earlier, later), found));
  }

  private Requirement requirementOf(Encoding encoding) {
    return requirements.computeIfAbsent(encoding.def(), subtargets::requirementOf);
  }

  private static String hex(BigInteger word, int bytes) {
    String digits = word.toString(16);
    return "0x" + "0".repeat(Math.max(0, 2 * bytes - digits.length())) + digits;
  }
}
