package dev.jtablegen.machine.instructions;

import static dev.jtablegen.machine.instructions.InstructionProblem.BAD_OPERAND_VALUES;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The numbers that a kind of immediate can be, and how they are written. From these follow its
 * encoding, its text, its range check and its test in a selection rule.
 *
 * @param bits the width of a value, counting its {@link #zeroBits}
 * @param scale the power of two of which each value is a multiple
 * @param shownBits 0, or the number of unsigned bits as which a signed value is printed and read
 * @param defaultValue the value of an optional operand that a text leaves out
 */
public record ImmediateValues(
    int bits,
    boolean isSigned,
    long scale,
    List<Long> excluded,
    List<Name> names,
    Spelling spelling,
    int shownBits,
    OptionalLong defaultValue) {
  /** How a value is written. */
  public enum Spelling {
    DECIMAL,
    HEX,
    /** By name, and only named values are allowed. */
    NAME,
    NAME_OR_NUMBER,
    /** The names of the bits that are set, in order and joined; none is written {@code 0}. */
    FLAGS
  }

  /** A name of a value, or of a flag. Of several for one value, the first is printed. */
  public record Name(String text, long value) {}

  static final String CLASS = "OperandValues";

  private static final List<String> SPELLINGS =
      List.of("decimal", "hex", "name", "name-or-number", "flags");

  static ImmediateValues of(DefRecord def) {
    int bits = def.getInt("ValueBits");
    boolean isSigned = def.getBoolean("ValueIsSigned");
    long scale = def.getLong("ValueScale");
    int shownBits = def.getInt("ShownBits");
    List<String> texts = def.getStrings("ValueNames");
    List<Long> named = def.getLongs("NamedValues");
    int spelt = SPELLINGS.indexOf(def.getString("ValueSpelling"));
    require(def, bits >= 1 && bits <= Long.SIZE, "must have from 1 to 64 bits");
    require(
        def,
        Long.bitCount(scale) == 1 && Long.numberOfTrailingZeros(scale) < bits,
        "needs a power of two as scale");
    require(def, texts.size() == named.size(), "needs one value for each name");
    require(def, spelt >= 0, "must be spelt in one of the ways " + SPELLINGS);
    require(
        def,
        shownBits == 0 || (isSigned && shownBits >= bits && shownBits < Long.SIZE),
        "can be shown as other bits only if it is signed, and they are at least its own");
    List<Name> names = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      names.add(new Name(texts.get(i), named.get(i)));
    }
    return new ImmediateValues(
        bits,
        isSigned,
        scale,
        def.getLongs("ExcludedValues"),
        List.copyOf(names),
        Spelling.values()[spelt],
        shownBits,
        def.get("DefaultValue").toLong());
  }

  /** How many low bits are 0 in every value. */
  public int zeroBits() {
    return Long.numberOfTrailingZeros(scale);
  }

  /** The bits in which values can differ, all of which an encoding must hold. */
  public long significantBits() {
    return (-1L >>> (Long.SIZE - bits)) & -scale;
  }

  /** The least value. An unsigned kind of 64 bits takes every {@code long}. */
  public long min() {
    return isSigned || bits == Long.SIZE ? -1L << (bits - 1) : 0;
  }

  public long max() {
    return min() == 0 ? significantBits() : ~min() & -scale;
  }

  /** The value that some low bits stand for. */
  public long extend(long low) {
    return isSigned ? low << -bits >> -bits : low << -bits >>> -bits;
  }

  /** Whether a number is within the bounds and a multiple of the scale. */
  public boolean fits(long value) {
    return value >= min() && value <= max() && (value & (scale - 1)) == 0;
  }

  /** Whether some numbers that {@link #fits} are still not allowed. */
  public boolean hasGaps() {
    return !excluded.isEmpty() || spelling == Spelling.NAME || spelling == Spelling.FLAGS;
  }

  public boolean contains(long value) {
    long flags = 0;
    boolean isNamed = false;
    for (Name name : names) {
      flags |= name.value;
      isNamed |= name.value == value;
    }
    return fits(value)
        && !excluded.contains(value)
        && (spelling != Spelling.NAME || isNamed)
        && (spelling != Spelling.FLAGS || (value & ~flags) == 0);
  }

  /** A value that is allowed, which is 0 if that is. */
  public long example() {
    long value = 0;
    for (int i = 1; i <= 2 * excluded.size() && !contains(value); i++) {
      value = (i % 2 == 0 ? -i / 2 : (i + 1) / 2) * scale;
    }
    return value;
  }

  /** True only if it is sure that each value of another kind is one of these. */
  public boolean containsAll(ImmediateValues other) {
    return equals(other)
        || (!hasGaps() && scale <= other.scale && fits(other.min()) && fits(other.max()));
  }

  /** Words that follow "must be", such as "a multiple of 2 from -4096 to 4094". */
  public String describe() {
    List<String> texts = names.stream().map(Name::text).toList();
    if (spelling == Spelling.NAME || spelling == Spelling.FLAGS) {
      return (spelling == Spelling.NAME ? "one of " : "any of the flags ")
          + String.join(", ", texts);
    }
    return describeRange(min(), max(), scale) + butNot(-1);
  }

  /** The same words, of the values as a text has them. */
  public String describeText() {
    if (spelling == Spelling.NAME || spelling == Spelling.FLAGS) {
      return describe();
    }
    long shown = (1L << shownBits) - 1;
    String numbers =
        shownBits == 0
            ? describe()
            : shownBits == bits
                ? describeRange(0, shown & -scale, scale) + butNot(shown)
                : describeRange(0, max(), scale)
                    + (" or from " + (min() & shown) + " to " + (shown & -scale))
                    + butNot(shown);
    return names.isEmpty() ? numbers : "a name such as " + names.get(0).text + ", or " + numbers;
  }

  /** Words such as "a multiple of 2 from -4096 to 4094". */
  public static String describeRange(long min, long max, long scale) {
    return (scale == 1 ? "" : "a multiple of " + scale + " ") + "from " + min + " to " + max;
  }

  private String butNot(long mask) {
    List<String> others = excluded.stream().map(value -> String.valueOf(value & mask)).toList();
    return others.isEmpty() ? "" : ", but not " + String.join(" or ", others);
  }

  private static void require(DefRecord def, boolean holds, String fault) {
    if (!holds) {
      throw BAD_OPERAND_VALUES.thrownAbout(def, fault);
    }
  }
}
