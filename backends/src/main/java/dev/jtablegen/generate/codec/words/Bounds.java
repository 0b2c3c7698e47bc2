package dev.jtablegen.generate.codec.words;

import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.instructions.ImmediateValues;
import java.util.ArrayList;
import java.util.List;

/**
 * The numbers that a field takes, apart from gaps.
 *
 * @param fixed the bits that are the same in all
 * @param bits what those are
 */
public record Bounds(long min, long max, long fixed, long bits) {
  public static Bounds of(ImmediateValues values) {
    return new Bounds(values.min(), values.max(), values.scale() - 1, 0);
  }

  /** A plain number may be given with a sign or without, but must have no bit that is not held. */
  public static Bounds ofPlain(long held) {
    long top = Long.highestOneBit(held);
    long lost = held == 0 ? 0 : ~held & (top - 1);
    return top < 0
        ? new Bounds(Long.MIN_VALUE, Long.MAX_VALUE, lost, 0)
        : new Bounds(-top, held, lost, 0);
  }

  /** The numbers that have any bits under a mask, and the others as given. */
  public static Bounds ofBits(long free, long others) {
    long top = Long.highestOneBit(free | others);
    long all = top == 0 ? 0 : top | (top - 1);
    return top < 0
        ? new Bounds(Long.MIN_VALUE, Long.MAX_VALUE, ~free, others)
        : new Bounds(0, all, all & ~free, others);
  }

  /** Those in which some bits are 0, as they are when decoded from a word that lacks them. */
  public Bounds without(long lost) {
    if (lost == 0) {
      return this;
    }
    long most = max & ~lost;
    if (min < 0 && (min & lost) == 0) {
      return new Bounds(min, most, fixed | lost, bits);
    }
    long below = most == 0 ? 0 : Long.highestOneBit(most) - 1;
    return new Bounds(0, most, fixed | (lost & below), bits);
  }

  /** Those that also have the bits which an opcode implies. */
  public Bounds implying(long mask, long implied) {
    return new Bounds(min, max, fixed | mask, implied);
  }

  public boolean contains(long value) {
    return value >= min && value <= max && (value & fixed) == bits;
  }

  /** A new list of the conditions that say the same of a variable. */
  public List<String> conditions(String variable) {
    List<String> conditions = new ArrayList<>();
    conditions.add(variable + " >= " + JavaText.number(min));
    conditions.add(variable + " <= " + JavaText.number(max));
    if (fixed != 0) {
      conditions.add("(" + variable + " & " + WordCode.hex(fixed) + ") == " + WordCode.hex(bits));
    }
    return conditions;
  }

  /** Words that follow "must be". */
  public String describe() {
    return "from "
        + min
        + " to "
        + max
        + (fixed == 0 ? "" : ", without the bits 0x" + Long.toHexString(fixed));
  }
}
