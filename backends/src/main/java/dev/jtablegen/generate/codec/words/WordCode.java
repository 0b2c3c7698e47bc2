package dev.jtablegen.generate.codec.words;

import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.OperandField.Run;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Spells the shifts and masks that move a field into and out of a word of {@code long}s. */
public final class WordCode {
  /** None crosses from one {@code long} to the next, or goes beyond the instruction's size. */
  private final List<Run> runs = new ArrayList<>();

  private final OperandField field;
  private final boolean hasLastHook;
  private long placed;

  public WordCode(Encoding encoding, OperandField field) {
    this.field = field;
    hasLastHook = encoding.postEncoderMethod().isPresent();
    for (Run run : field.runs()) {
      int end = Math.min(run.wordBit() + run.length(), encoding.size() * Byte.SIZE);
      int bit = run.wordBit();
      while (bit < end) {
        int length = Math.min(end - bit, Long.SIZE - bit % Long.SIZE);
        Run piece = new Run(bit, run.valueBit() + bit - run.wordBit(), length);
        runs.add(piece);
        placed |= piece.valueMask();
        bit += length;
      }
    }
  }

  public static String hex(long value) {
    return "0x" + Long.toHexString(value) + (value >>> (Integer.SIZE - 1) == 0 ? "" : "L");
  }

  public static long part(BigInteger word, int index) {
    return word.shiftRight(index * Long.SIZE).longValue();
  }

  /** An expression for one {@code long} of the word that a layout of the decoder reads. */
  public static String word(int index) {
    return index == 0 ? "inst.lowWord" : "inst.word[" + index + "]";
  }

  /** The bits of the value that the word holds. */
  public long placed() {
    return placed;
  }

  /** The bits in which the stated values of an immediate differ, and that nothing can write. */
  public long lost() {
    return !hasLastHook && field.coding() instanceof Coding.Immediate it
        ? it.values().significantBits() & ~placed & ~field.impliedMask()
        : 0;
  }

  public List<Run> runs() {
    return runs;
  }

  public long impliedMask() {
    return field.impliedMask();
  }

  public long impliedBits() {
    return field.impliedBits();
  }

  /** An expression for the field, from the {@link #word}. */
  public String read() {
    List<String> terms = new ArrayList<>();
    for (Run run : runs) {
      terms.add(read(run, run.valueMask()));
    }
    if (terms.isEmpty() || field.impliedBits() != 0) {
      terms.add("0x" + Long.toHexString(field.impliedBits()) + "L");
    }
    return String.join(" | ", terms);
  }

  /** Conditions, each of which holds if two copies of some bits differ. */
  public List<String> disagreements() {
    List<String> conditions = new ArrayList<>();
    for (int i = 1; i < runs.size(); i++) {
      long unchecked = runs.get(i).valueMask();
      for (int j = 0; j < i; j++) {
        long shared = unchecked & runs.get(j).valueMask();
        if (shared != 0) {
          conditions.add(
              "(" + read(runs.get(i), shared) + ") != (" + read(runs.get(j), shared) + ")");
          unchecked &= ~shared;
        }
      }
    }
    return conditions;
  }

  /** The terms that put a variable's bits into one {@code long} of the word. */
  public List<String> write(String variable, int part) {
    List<String> terms = new ArrayList<>();
    for (Run run : runs) {
      if (run.wordBit() / Long.SIZE == part) {
        String bits = "(" + variable + " & " + hex(run.valueMask()) + ")";
        terms.add(shifted(bits, run.wordBit() % Long.SIZE - run.valueBit()));
      }
    }
    return terms;
  }

  private static String read(Run run, long valueMask) {
    String word = word(run.wordBit() / Long.SIZE);
    return shifted(word, run.valueBit() - run.wordBit() % Long.SIZE) + " & " + hex(valueMask);
  }

  public static String shifted(String value, int left) {
    return left == 0 ? value : value + (left > 0 ? " << " + left : " >>> " + -left);
  }
}
