package dev.jtablegen.generate.codec.steps;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.generate.codec.steps.SliceTables.Table;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.OperandField.Run;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;

/**
 * Makes the steps by which a decoder reads operands. A step looks up a slice of the word, and an
 * operand is the union of the bits that its steps find.
 *
 * <p>An immediate can be cut anywhere, as each of its bits counts alone. Which register a code
 * names, and whether a number is in a gap, can be looked up only if one slice has the whole field.
 */
final class ReadSteps {
  /** The bits of the word from {@code low} on, which lie in one {@code long} of it. */
  record Slice(int low, int length, Table table) {}

  private final SliceTables tables = new SliceTables();
  private final List<List<List<Long>>> chains = new ArrayList<>();

  /** Whether the next call of {@link #of} can say all about a field that is not just a number. */
  boolean fitsOneSlice(WordCode place) {
    BitSet bits = bitsOf(place);
    return bits.isEmpty() || endOfSlice(bits, tables.mostBits(true)) == bits.length();
  }

  /** The slices of an operand that is always 0. */
  List<Slice> zero() {
    return List.of(new Slice(0, 0, tables.zero()));
  }

  /** The slices of a field. Gaps are refused only if it {@link #fitsOneSlice}. */
  List<Slice> of(WordCode place, Coding coding) {
    boolean isWhole =
        fitsOneSlice(place)
            && (coding instanceof RegisterCodes
                || (coding instanceof Coding.Immediate it && it.values().hasGaps()));
    List<Slice> slices = new ArrayList<>();
    BitSet left = bitsOf(place);
    do {
      int low = Math.max(0, left.nextSetBit(0));
      int end = endOfSlice(left, tables.mostBits(isWhole));
      List<Run> runs = within(place.runs(), low, end);
      Table table =
          tables.of(
              List.of(runs, place.impliedBits(), coding, isWhole),
              1 << (end - low),
              bits -> valueOf(place.impliedBits() | gather(runs, bits), coding, isWhole));
      slices.add(new Slice(low, end - low, table));
      left.clear(low, end);
    } while (!left.isEmpty());
    return slices;
  }

  /** Takes the slices of each operand of the next encoding. */
  void addEncoding(List<List<Slice>> operands) {
    List<List<Long>> chain = new ArrayList<>();
    for (int operand = 0; operand < operands.size(); operand++) {
      List<Slice> slices = operands.get(operand);
      for (int i = 0; i < slices.size(); i++) {
        chain.add(row(operand, i > 0, slices.get(i)));
      }
    }
    chains.add(chain);
  }

  void addTo(GeneratedType type) {
    new StepChains().addPadded(type, chains, row(0, false, zero().get(0)));
    tables.addTo(type);
  }

  /** In the order of the components of the decoder's {@code Step}. */
  private static List<Long> row(long operand, boolean continues, Slice slice) {
    return List.of(
        operand,
        continues ? -1L : 0L,
        (long) slice.low,
        (1L << slice.length) - 1,
        (long) slice.table.start(),
        slice.table.hole());
  }

  private static OptionalLong valueOf(long field, Coding coding, boolean isWhole) {
    if (coding instanceof RegisterCodes codes) {
      Register register = codes.byCode().get(field);
      return register == null ? OptionalLong.empty() : OptionalLong.of(register.id());
    }
    if (coding instanceof Coding.Immediate immediate) {
      ImmediateValues values = immediate.values();
      long value = values.extend(field & values.significantBits());
      return isWhole && !values.contains(value) ? OptionalLong.empty() : OptionalLong.of(value);
    }
    return OptionalLong.of(field);
  }

  private static BitSet bitsOf(WordCode place) {
    BitSet bits = new BitSet();
    place.runs().forEach(run -> bits.set(run.wordBit(), run.wordBit() + run.length()));
    return bits;
  }

  /** Where a slice ends that starts at the lowest of some bits. */
  private static int endOfSlice(BitSet bits, int most) {
    int low = bits.nextSetBit(0);
    return bits.previousSetBit(Math.min(low + most - 1, low | (Long.SIZE - 1))) + 1;
  }

  /** The pieces of runs that lie in a slice, counted from its start. */
  private static List<Run> within(List<Run> runs, int low, int end) {
    List<Run> pieces = new ArrayList<>();
    for (Run run : runs) {
      int from = Math.max(low, run.wordBit());
      int to = Math.min(end, run.wordBit() + run.length());
      if (from < to) {
        pieces.add(new Run(from - low, run.valueBit() + from - run.wordBit(), to - from));
      }
    }
    return pieces;
  }

  private static long gather(List<Run> runs, long slice) {
    long field = 0;
    for (Run run : runs) {
      field |= slice >>> run.wordBit() << run.valueBit() & run.valueMask();
    }
    return field;
  }
}
