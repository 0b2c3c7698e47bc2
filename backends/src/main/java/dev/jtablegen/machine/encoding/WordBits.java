package dev.jtablegen.machine.encoding;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts the bits of a def's {@code Inst} by what they hold. */
public final class WordBits {
  public static final String FIELD = "Inst";
  public static final String SOFT_FIELD = "SoftFail";

  private final int width;
  private final BigInteger ones;
  private final BigInteger known;
  private final BigInteger statedSoft;
  private final BitPattern pattern;
  private final BitSet unset = new BitSet();
  private final BitSet computed = new BitSet();
  private final Map<String, List<OperandField.Run>> runs = new LinkedHashMap<>();

  WordBits(DefRecord def, Value.Bits inst, boolean isReversed) {
    width = inst.width();
    byte[] oneBytes = bytesFor(width);
    byte[] knownBytes = bytesFor(width);
    for (int i = 0; i < width; i++) {
      Value bit = inst.bit(isReversed ? width - 1 - i : i);
      if (bit instanceof Value.Bit constant) {
        set(knownBytes, i, true);
        set(oneBytes, i, constant.isSet());
      } else if (bit instanceof Value.BitOf part && part.source() instanceof Value.Variable field) {
        extend(field.name(), i, part.index());
      } else if (bit instanceof Value.Variable field) {
        extend(field.name(), i, 0);
      } else {
        (bit instanceof Value.Unset ? unset : computed).set(i);
      }
    }
    ones = new BigInteger(1, oneBytes);
    known = new BigInteger(1, knownBytes);
    statedSoft = softBitsOf(def);
    pattern = new BitPattern(known.andNot(statedSoft), ones.andNot(statedSoft));
  }

  /** How many bits {@code Inst} has, which may be more than the instruction's size. */
  public int width() {
    return width;
  }

  /** Whether it says nothing, as where a class declares {@code Inst} for all its defs. */
  boolean isBlank() {
    return unset.cardinality() == width;
  }

  BigInteger ones() {
    return ones;
  }

  BitPattern pattern() {
    return pattern;
  }

  BigInteger soft() {
    return statedSoft.and(known);
  }

  /** The bits of {@code SoftFail} at which {@code Inst} is not fixed. */
  public BigInteger misplacedSoftBits() {
    return statedSoft.andNot(known);
  }

  public BitSet unset() {
    return (BitSet) unset.clone();
  }

  /** The bits that are an expression over operands, which no encoder computes. */
  public BitSet computed() {
    return (BitSet) computed.clone();
  }

  /** The runs of each unset field that is used, whether or not it is an operand's. */
  public Map<String, List<OperandField.Run>> runs() {
    return Collections.unmodifiableMap(runs);
  }

  private void extend(String field, int wordBit, int valueBit) {
    List<OperandField.Run> own = runs.computeIfAbsent(field, name -> new ArrayList<>(2));
    OperandField.Run last = own.isEmpty() ? null : own.get(own.size() - 1);
    if (last != null
        && last.wordBit() + last.length() == wordBit
        && last.valueBit() + last.length() == valueBit
        && valueBit != Long.SIZE) {
      own.set(
          own.size() - 1, new OperandField.Run(last.wordBit(), last.valueBit(), last.length() + 1));
    } else {
      own.add(new OperandField.Run(wordBit, valueBit, 1));
    }
  }

  private static BigInteger softBitsOf(DefRecord def) {
    if (!def.has(SOFT_FIELD) || !(def.get(SOFT_FIELD) instanceof Value.Bits soft)) {
      return BigInteger.ZERO;
    }
    byte[] bytes = bytesFor(soft.width());
    for (int i = 0; i < soft.width(); i++) {
      set(bytes, i, soft.bit(i) instanceof Value.Bit bit && bit.isSet());
    }
    return new BigInteger(1, bytes);
  }

  private static byte[] bytesFor(int bits) {
    return new byte[(bits + Byte.SIZE - 1) / Byte.SIZE];
  }

  private static void set(byte[] bigEndian, int bit, boolean isSet) {
    bigEndian[bigEndian.length - 1 - bit / Byte.SIZE] |= (byte) (isSet ? 1 << bit % Byte.SIZE : 0);
  }
}
