package dev.jtablegen.generate.codec.steps;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.generate.codec.words.Bounds;
import dev.jtablegen.generate.codec.words.Pool;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.OperandField.Run;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;

/**
 * Makes the steps by which an encoder writes operands. A step checks that an operand is within its
 * bounds, looks up a slice of it, and adds what it finds to the word.
 *
 * <p>A number can be cut anywhere, as each of its bits counts alone. A register's number is one
 * slice, and so is an immediate with gaps. Where that slice would be too long, the encoding's
 * layout finds the register's code or tests for the gaps. What is too long changes only between
 * encodings.
 */
final class WriteSteps {
  /**
   * @param least the value of the slice that has the table's first entry
   * @param mask of the slice once it is shifted down
   * @param fieldMask the bits of the field that it decides
   * @param key all that the field depends on
   * @param field the bits of the field for each entry
   */
  private record Slice(
      int low,
      long mask,
      int least,
      int length,
      long fieldMask,
      List<?> key,
      IntFunction<OptionalLong> field) {}

  /** So that a table has at most 32 KB. */
  private static final int USUAL_BITS = 13;

  /** The same, once the entries are {@link Pool#isCrowded}. */
  private static final int FRUGAL_BITS = 5;

  /** A register's code has at most the 16 bits of its {@code HWEncoding}. */
  private static final Run CODE = new Run(0, 0, 16);

  private final Pool entries = new Pool();
  private final Map<List<?>, Integer> starts = new HashMap<>();
  private final Numbering<String> wishes = new Numbering<>();
  private final StepChains steps = new StepChains();
  private final List<List<List<Long>>> chains = new ArrayList<>();
  private final List<Integer> rawChains = new ArrayList<>();
  private int sliceBits = USUAL_BITS;

  /** The steps of each field, by all that they depend on, as most fields are like many others. */
  private final Map<List<?>, List<List<Long>>> known = new HashMap<>();

  /** Whether the steps of a field refuse the gaps of an immediate. */
  boolean fitsOneSlice(WordCode place, ImmediateValues values) {
    return values.bits() <= sliceBits && (place.placed() | place.impliedMask()) >>> sliceBits == 0;
  }

  /**
   * For a register that can have no steps, as the numbers of its class lie too far apart: the
   * arguments with which the generated {@code codeOf} looks it up.
   */
  Optional<String> codeLookup(OperandField field, WordCode place) {
    if (sliceBits == USUAL_BITS || !(field.codingWithoutCpp() instanceof RegisterCodes codes)) {
      return Optional.empty();
    }
    Slice slice = registers(codes, field);
    if (slice.length <= 1 << sliceBits) {
      return Optional.empty();
    }
    int start = startOf(slice, List.of(CODE));
    CodeBlock wanted = JavaText.literal(wanted(field, place));
    return Optional.of(
        "%s, %s, %s, %s, %s"
            .formatted(field.operand().position(), start, slice.least, slice.length, wanted));
  }

  /** Words for what an operand without a hook must be. */
  static String wanted(OperandField field, WordCode place) {
    Coding coding = field.codingWithoutCpp();
    String implied =
        field.impliedMask() == 0
            ? ""
            : ", with %s in %s bits %s"
                .formatted(
                    bits(field.impliedBits()),
                    coding instanceof RegisterCodes ? "its code's" : "the",
                    bits(field.impliedMask()));
    if (coding instanceof RegisterCodes codes) {
      return "a register of " + codes.registerClass().name() + implied;
    }
    String held = boundsOf(field, place).describe();
    if (!(coding instanceof Coding.Immediate immediate)) {
      return held + implied;
    }
    ImmediateValues values = immediate.values();
    if (place.lost() == 0) {
      return values.describe() + implied;
    }
    return (values.hasGaps() ? values.describe() + ", and " : "") + held + implied;
  }

  private static Bounds boundsOf(OperandField field, WordCode place) {
    return field.codingWithoutCpp() instanceof Coding.Immediate it
        ? Bounds.of(it.values()).without(place.lost())
        : Bounds.ofPlain(place.placed() | field.impliedMask());
  }

  /** The steps for an operand that has no hook and is not raw. */
  List<List<Long>> ofValue(OperandField field, WordCode place) {
    return known.computeIfAbsent(
        keyOf(field, place, field.codingWithoutCpp()), key -> valueSteps(field, place));
  }

  /** The steps for the bits of a field. */
  List<List<Long>> ofRaw(OperandField field, WordCode place) {
    return known.computeIfAbsent(keyOf(field, place, "raw"), key -> rawSteps(field, place));
  }

  private List<?> keyOf(OperandField field, WordCode place, Object coding) {
    return List.of(
        field.operand().position(),
        place.runs(),
        place.lost(),
        field.impliedMask(),
        field.impliedBits(),
        coding,
        sliceBits);
  }

  private List<List<Long>> valueSteps(OperandField field, WordCode place) {
    Coding coding = field.codingWithoutCpp();
    if (coding instanceof RegisterCodes codes) {
      Slice slice = registers(codes, field);
      Bounds bounds = new Bounds(slice.least, slice.least + slice.length - 1L, 0, 0);
      return rows(field, place, bounds, List.of(slice), wanted(field, place));
    }
    Bounds bounds = boundsOf(field, place).implying(field.impliedMask(), field.impliedBits());
    List<Slice> slices =
        coding instanceof Coding.Immediate it
                && it.values().hasGaps()
                && fitsOneSlice(place, it.values())
            ? List.of(whole(it.values(), bounds))
            : cut(place.placed(), bounds);
    return rows(field, place, bounds, slices, wanted(field, place));
  }

  private List<List<Long>> rawSteps(OperandField field, WordCode place) {
    Bounds bounds = Bounds.ofBits(place.placed(), field.impliedBits());
    String rest = field.impliedBits() == 0 ? "" : " beside " + bits(field.impliedBits());
    String wanted = "within the bits " + bits(place.placed()) + rest;
    return rows(field, place, bounds, cut(place.placed(), bounds), wanted);
  }

  /** Takes the steps of the next encoding. */
  void addEncoding(List<List<Long>> ofValues, List<List<Long>> ofRaw) {
    chains.add(ofValues);
    rawChains.add(steps.add(ofRaw));
    sliceBits = entries.isCrowded() ? FRUGAL_BITS : USUAL_BITS;
  }

  void addTo(GeneratedType type) {
    List<Long> idle = row(0, Bounds.ofPlain(-1), 0, 0, entries.startOf(List.of(0)), 0, "");
    steps.addPadded(type, chains, idle);
    type.table("FIRST_RAW_STEPS", rawChains.stream().mapToInt(first -> first).toArray())
        .holds("By encoding: the same for operands that are the bits of their fields.");
    type.table("WANTED", wishes.all()).holds("Words for what an operand must be.");
    type.table("ENTRIES", entries.ints())
        .holds("The tables of the steps, where -1 is for a misfit.");
  }

  private static Slice registers(RegisterCodes codes, OperandField field) {
    List<Register> members = codes.registerClass().members();
    int least = members.isEmpty() ? 0 : members.get(0).id();
    int length = members.isEmpty() ? 1 : members.get(members.size() - 1).id() - least + 1;
    return new Slice(
        0,
        -1,
        least,
        length,
        CODE.valueMask(),
        List.of(codes, field.impliedMask(), field.impliedBits()),
        index ->
            codes.codeOf(least + index).stream()
                .filter(code -> (code & field.impliedMask()) == field.impliedBits())
                .findAny());
  }

  private static Slice whole(ImmediateValues values, Bounds bounds) {
    int length = 1 << values.bits();
    return new Slice(
        0,
        length - 1,
        0,
        length,
        -1,
        List.of(values, bounds),
        index -> {
          long value = values.extend(index);
          boolean fits = values.contains(value) && bounds.contains(value);
          return fits ? OptionalLong.of(value) : OptionalLong.empty();
        });
  }

  /** Slices of all the bits of a number that reach the word or must be as the bounds say. */
  private List<Slice> cut(long placed, Bounds bounds) {
    List<Slice> slices = new ArrayList<>();
    long left = placed | bounds.fixed();
    do {
      int low = Long.numberOfTrailingZeros(left) % Long.SIZE;
      // Slices of one length have the smallest tables.
      int span = Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(left) - low);
      int count = (span + sliceBits - 1) / sliceBits;
      int width = (span + count - 1) / count;
      long taken = left & (((1L << width) - 1) << low);
      int length = 1 << (Long.SIZE - Long.numberOfLeadingZeros(taken >>> low));
      long fixed = (bounds.fixed() & taken) >>> low;
      long bits = (bounds.bits() & taken) >>> low;
      slices.add(
          new Slice(
              low,
              length - 1,
              0,
              length,
              taken,
              List.of(low, length, fixed, bits),
              index ->
                  (index & fixed) == bits
                      ? OptionalLong.of((long) index << low)
                      : OptionalLong.empty()));
      left ^= taken;
    } while (left != 0);
    return slices;
  }

  /** A step for each slice, and for each {@code long} of the word that its bits go to. */
  private List<List<Long>> rows(
      OperandField field, WordCode place, Bounds bounds, List<Slice> slices, String wanted) {
    int operand = field.operand().position();
    List<List<Long>> rows = new ArrayList<>();
    for (Slice slice : slices) {
      for (List<Run> runs : groups(place.runs(), slice.fieldMask)) {
        int position = runs.stream().mapToInt(Run::wordBit).min().orElse(0);
        List<Run> moved =
            runs.stream()
                .map(it -> new Run(it.wordBit() - position, it.valueBit(), it.length()))
                .toList();
        int start = startOf(slice, moved) - slice.least;
        rows.add(row(operand, bounds, slice.low, slice.mask, start, position, wanted));
      }
    }
    return rows;
  }

  private int startOf(Slice slice, List<Run> runs) {
    return starts.computeIfAbsent(
        List.of(slice.key, runs), key -> entries.startOf(tableOf(slice, runs)));
  }

  /** In the order of the components of the encoder's {@code Step}. */
  private List<Long> row(
      long operand, Bounds bounds, long low, long mask, long start, long position, String wanted) {
    return List.of(
        operand,
        bounds.min(),
        bounds.max(),
        low,
        mask,
        start,
        position,
        (long) wishes.numberOf(wanted));
  }

  /**
   * The pieces of runs that hold some bits of a field, in groups whose bits fit an entry and go to
   * one {@code long} of the word. It has one empty group if there are no pieces.
   */
  private static List<List<Run>> groups(List<Run> runs, long fieldMask) {
    List<List<Run>> groups = new ArrayList<>(List.of(new ArrayList<>()));
    for (Run run : runs) {
      long shared = run.valueMask() & fieldMask;
      if (shared != 0) {
        int from = Long.numberOfTrailingZeros(shared);
        Run piece = new Run(run.wordBit() + from - run.valueBit(), from, Long.bitCount(shared));
        List<Run> last = groups.get(groups.size() - 1);
        int low = last.isEmpty() ? piece.wordBit() : last.get(0).wordBit();
        // An entry's sign marks a misfit.
        int endOfEntry = low + Integer.SIZE - 1;
        int endOfLong = (low / Long.SIZE + 1) * Long.SIZE;
        if (piece.wordBit() + piece.length() > Math.min(endOfEntry, endOfLong)) {
          groups.add(new ArrayList<>());
        }
        groups.get(groups.size() - 1).add(piece);
      }
    }
    return groups;
  }

  private static List<Integer> tableOf(Slice slice, List<Run> runs) {
    List<Integer> table = new ArrayList<>(slice.length);
    for (int index = 0; index < slice.length; index++) {
      OptionalLong field = slice.field.apply(index);
      long bits = field.isEmpty() ? -1 : 0;
      for (Run run : runs) {
        bits |= (field.orElse(0) & run.valueMask()) >>> run.valueBit() << run.wordBit();
      }
      table.add((int) bits);
    }
    return table;
  }

  private static String bits(long mask) {
    return "0x" + Long.toHexString(mask);
  }
}
