package dev.jtablegen.machine.encoding.checks;

import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Searches for a word that is valid for two encodings. It starts from the fixed bits of both, and
 * gives each field that allows only some values one of them in turn, backing up where the fields of
 * the two overlap and disagree.
 */
final class SharedWord {
  /** An encoding, and the bit at which its word starts in the longest. */
  record Placed(Encoding encoding, int shift) {}

  private record Choice(OperandField field, int shift) {}

  /** A search that takes more tries proves nothing. Real ones take a handful. */
  private static final int MAX_TRIES = 100_000;

  private final List<Choice> choices = new ArrayList<>();
  private int tries;

  private SharedWord() {}

  /** The fixed bits of the two must meet. */
  static Optional<BigInteger> of(Placed first, Placed second) {
    SharedWord search = new SharedWord();
    BitPattern fixed = new BitPattern(BigInteger.ZERO, BigInteger.ZERO);
    for (Placed placed : List.of(first, second)) {
      fixed = fixed.and(placed.encoding.pattern().shiftLeft(placed.shift));
      for (OperandField field : placed.encoding.fields()) {
        if (field.coding() instanceof RegisterCodes
            || (field.coding() instanceof Coding.Immediate number && number.values().hasGaps())) {
          search.choices.add(new Choice(field, placed.shift));
        }
      }
    }
    return search.choose(0, fixed);
  }

  /** Whether no C++ has a say in which words are valid for either. */
  static boolean isCertain(Encoding first, Encoding second) {
    for (Encoding encoding : List.of(first, second)) {
      if (encoding.decoderMethod().isPresent()
          || encoding.fields().stream().anyMatch(it -> it.coding() instanceof Coding.Cpp)) {
        return false;
      }
    }
    return true;
  }

  private Optional<BigInteger> choose(int next, BitPattern known) {
    if (next == choices.size()) {
      return Optional.of(known.value());
    }
    Choice choice = choices.get(next);
    for (long value : candidates(choice, known)) {
      BitPattern bits = choice.field.place(value).shiftLeft(choice.shift);
      if (++tries > MAX_TRIES) {
        break;
      }
      if ((value & choice.field.impliedMask()) == choice.field.impliedBits() && bits.meets(known)) {
        Optional<BigInteger> word = choose(next + 1, known.and(bits));
        if (word.isPresent()) {
          return word;
        }
      }
    }
    return Optional.empty();
  }

  private Iterable<Long> candidates(Choice choice, BitPattern known) {
    OperandField field = choice.field;
    if (field.coding() instanceof RegisterCodes codes) {
      return codes.byCode().keySet();
    }
    ImmediateValues values = ((Coding.Immediate) field.coding()).values();
    if (values.spelling() == ImmediateValues.Spelling.NAME) {
      return values.names().stream()
          .map(ImmediateValues.Name::value)
          .filter(values::contains)
          .toList();
    }
    // Counts through the bits that are still open. Few values are excluded, so a few will do.
    long settled = field.extract(known.value().shiftRight(choice.shift));
    long open = field.placedMask() & ~field.extract(known.mask().shiftRight(choice.shift));
    List<Long> allowed = new ArrayList<>();
    long bits = 0;
    int left = values.excluded().size() + Long.SIZE;
    do {
      if (values.contains(values.extend(settled | bits))) {
        allowed.add(settled | bits);
      }
      bits = (bits - open) & open;
    } while (bits != 0 && --left > 0);
    return allowed;
  }
}
