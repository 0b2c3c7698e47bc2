package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.machine.encoding.checks.EncodingProblem.ENCODING_CONFLICT;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.DecodeTree;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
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
 * together, and some word is valid for the operands of both. Only those that share a leaf of a
 * {@link DecodeTree} are compared, and each is reported once, against the earliest rival.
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
    Diagnostic[] found = new Diagnostic[group.size()];
    DecodeTree.of(patterns)
        .forEachLeaf(
            leaf -> {
              List<Integer> rivals = leaf.patterns();
              for (int i = 1; i < rivals.size(); i++) {
                int later = rivals.get(i);
                for (int j = 0; j < i && found[later] == null; j++) {
                  int earlier = rivals.get(j);
                  if (areRivals(patterns.get(earlier), patterns.get(later))) {
                    found[later] = conflict(placed.get(earlier), placed.get(later)).orElse(null);
                  }
                }
              }
            });
    for (int i = 0; i < found.length; i++) {
      Diagnostic conflict = found[i];
      if (conflict != null) {
        verdicts.add(ENCODING_CONFLICT, group.get(i).def(), group.get(i), () -> conflict);
      }
    }
  }

  private static boolean areRivals(BitPattern a, BitPattern b) {
    return a.meets(b) && !a.fixesMoreThan(b) && !b.fixesMoreThan(a);
  }

  private Optional<Diagnostic> conflict(SharedWord.Placed first, SharedWord.Placed second) {
    Encoding earlier = first.encoding();
    Encoding later = second.encoding();
    boolean isProved = verdicts.isWholeTruth(later) || verdicts.isWholeTruth(earlier);
    boolean hasSameBits = earlier.pattern().equals(later.pattern());
    if (earlier.instruction().equals(later.instruction())
        || !earlier.sharesAModeWith(later)
        || !(isProved || hasSameBits || SharedWord.isCertain(earlier, later))
        || !canBeOnTogether(earlier, later)) {
      return Optional.empty();
    }
    Encoding longer = earlier.size() > later.size() ? earlier : later;
    int shift = Math.min(first.shift(), second.shift());
    return SharedWord.of(first, second)
        .map(word -> hex(word.shiftRight(shift), longer.size()))
        .map(
            word ->
                EncodingVerdicts.judge(
                    isProved || hasSameBits,
                    ENCODING_CONFLICT
                        .about(later.def(), earlier.def().name(), word)
                        .withNote(earlier.def().location(), "the other is here")));
  }

  private boolean canBeOnTogether(Encoding a, Encoding b) {
    return requirementOf(a).canHoldWith(requirementOf(b));
  }

  private Requirement requirementOf(Encoding encoding) {
    return requirements.computeIfAbsent(encoding.def(), subtargets::requirementOf);
  }

  private static String hex(BigInteger word, int bytes) {
    String digits = word.toString(16);
    return "0x" + "0".repeat(Math.max(0, 2 * bytes - digits.length())) + digits;
  }
}
