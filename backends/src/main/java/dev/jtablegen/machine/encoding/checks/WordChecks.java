package dev.jtablegen.machine.encoding.checks;

import static dev.jtablegen.machine.encoding.checks.EncodingProblem.BAD_SOFT_FAIL;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.COMPUTED_BITS;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.FIELDS_OVERLAP;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.UNSET_BITS;
import static dev.jtablegen.machine.encoding.checks.EncodingProblem.WRONG_SIZE;

import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.WordBits;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that a word is as long as its size, and that each of its bits is stated once. */
final class WordChecks {
  private final EncodingVerdicts verdicts;

  /** Defs of the same parents whose last let is one and the same have the same history. */
  private final Set<List<Object>> histories = new HashSet<>();

  WordChecks(EncodingVerdicts verdicts) {
    this.verdicts = verdicts;
  }

  void check(Encoding encoding) {
    WordBits word = encoding.stated();
    checkSize(encoding, word);
    checkSoftFail(encoding, word);
    if (!word.computed().isEmpty()) {
      verdicts.slip(
          COMPUTED_BITS, encoding, WordBits.FIELD, EncodingVerdicts.bits(word.computed()));
    }
    DefRecord def = encoding.def();
    if (histories.add(List.of(def.parents(), def.locationOf(WordBits.FIELD)))) {
      checkOverlaps(encoding, def.historyOf(WordBits.FIELD));
    }
    if (verdicts.isWholeTruth(encoding)) {
      checkUnset(encoding);
    }
  }

  private void checkSize(Encoding encoding, WordBits word) {
    long bits = (long) encoding.size() * Byte.SIZE;
    int used = encoding.opcode().bitLength();
    for (OperandField field : encoding.fields()) {
      for (OperandField.Run run : field.runs()) {
        used = Math.max(used, run.wordBit() + run.length());
      }
    }
    if (bits - word.width() >= Byte.SIZE) {
      verdicts.fault(
          WRONG_SIZE, encoding, "Size", encoding.size(), "has only " + word.width() + " bits");
    } else if (used > bits) {
      verdicts.fault(WRONG_SIZE, encoding, "Size", encoding.size(), "uses bit " + (used - 1));
    } else if (bits > word.width()) {
      verdicts.slip(
          WRONG_SIZE, encoding, "Size", encoding.size(), "has only " + word.width() + " bits");
    }
  }

  private void checkSoftFail(Encoding encoding, WordBits word) {
    DefRecord def = encoding.def();
    BigInteger misplaced = word.misplacedSoftBits();
    if (misplaced.signum() != 0) {
      verdicts.fault(
          BAD_SOFT_FAIL,
          encoding,
          WordBits.SOFT_FIELD,
          "has bit " + misplaced.getLowestSetBit() + ", which its Inst does not fix");
    } else if (def.has(WordBits.SOFT_FIELD)
        && def.get(WordBits.SOFT_FIELD) instanceof Value.Bits soft
        && soft.width() < Math.min(word.width(), encoding.size() * (long) Byte.SIZE)) {
      verdicts.slip(
          BAD_SOFT_FAIL,
          encoding,
          WordBits.SOFT_FIELD,
          "has " + soft.width() + " bits, but its Inst has " + word.width());
    }
  }

  /**
   * A class may override its parent, and a body may fill a range and then refine part of it. But in
   * one body, a let that cuts into an operand or across the end of a range is a slip.
   */
  private void checkOverlaps(Encoding encoding, List<Assignment> lets) {
    List<BitSet> ranges = new ArrayList<>();
    for (Assignment let : lets) {
      BitSet range = bitsOf(let);
      for (int i = 0; i < ranges.size(); i++) {
        Assignment earlier = lets.get(i);
        if (range.intersects(ranges.get(i)) && isOneBody(earlier, let)) {
          BitSet both = (BitSet) range.clone();
          both.and(ranges.get(i));
          if (!both.equals(range)
              || (verdicts.isWholeTruth(encoding) && !earlier.fieldsRead().isEmpty())) {
            reportOverlap(encoding.def(), earlier, let, both);
          }
        }
      }
      ranges.add(range);
    }
  }

  private static boolean isOneBody(Assignment earlier, Assignment later) {
    return earlier.kind() == Assignment.Kind.BODY_LET
        && later.kind() == Assignment.Kind.BODY_LET
        && earlier.className().equals(later.className())
        && !earlier.location().equals(later.location());
  }

  private void reportOverlap(DefRecord def, Assignment earlier, Assignment later, BitSet both) {
    List<String> fields = earlier.fieldsRead();
    String lost =
        EncodingVerdicts.bits(both) + (fields.isEmpty() ? "" : ", of '" + fields.get(0) + "'");
    verdicts.add(
        FIELDS_OVERLAP,
        def,
        later.location(),
        () ->
            Strictness.blaming(
                def,
                FIELDS_OVERLAP
                    .at(later.location(), def.name(), lost)
                    .withNote(earlier.location(), "the earlier let is here")));
  }

  private void checkUnset(Encoding encoding) {
    BitSet unset = encoding.stated().unset();
    unset.clear((int) Math.min(encoding.size() * (long) Byte.SIZE, unset.length()), unset.length());
    if (!unset.isEmpty()) {
      encoding.def().historyOf(WordBits.FIELD).forEach(let -> unset.andNot(bitsOf(let)));
    }
    if (!unset.isEmpty()) {
      verdicts.slip(UNSET_BITS, encoding, WordBits.FIELD, EncodingVerdicts.bits(unset));
    }
  }

  private static BitSet bitsOf(Assignment let) {
    BitSet bits = new BitSet();
    let.bits().forEach(bits::set);
    return bits;
  }
}
