package dev.jtablegen.machine.encoding;

import dev.jtablegen.machine.instructions.Operand;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Where an operand is in a word.
 *
 * @param operand a flat operand, or a compound one whose parts C++ packs into one field
 * @param name the field of the def that stands for it
 * @param width the bits that the def declares for it
 * @param runs from the lowest bit of the word; none if the opcode implies the value
 * @param impliedMask the bits of the value that the def sets, so that they are the opcode's
 * @param impliedBits what those must be
 */
public record OperandField(
    Operand operand,
    String name,
    int width,
    List<Run> runs,
    long impliedMask,
    long impliedBits,
    Coding coding) {
  /** Adjacent bits of the value that are adjacent in the word. */
  public record Run(int wordBit, int valueBit, int length) {
    /** The bits that it takes from the value. */
    public long valueMask() {
      return -1L >>> (Long.SIZE - length) << valueBit;
    }
  }

  /** What the bits are in a direction for which no C++ is named. */
  public Coding codingWithoutCpp() {
    return coding instanceof Coding.Cpp cpp ? cpp.otherwise() : coding;
  }

  /** The C++ function that turns the operand into these bits, if it takes one. */
  public Optional<String> encoderMethod() {
    return coding instanceof Coding.Cpp cpp ? cpp.encoder() : Optional.empty();
  }

  /**
   * The C++ function that turns these bits into the operand, if it takes one. So does a register
   * that they do not tell from others, or whose bits C++ makes, and LLVM names it after the class.
   */
  public Optional<String> decoderMethod() {
    if (coding instanceof Coding.Cpp cpp && cpp.decoder().isPresent()) {
      return cpp.decoder();
    }
    return codingWithoutCpp() instanceof RegisterCodes codes
            && (coding instanceof Coding.Cpp || !codes.clash().isEmpty())
        ? Optional.of("Decode" + codes.registerClass().name() + "RegisterClass")
        : Optional.empty();
  }

  /** The bits of the value that reach the word. */
  public long placedMask() {
    long placed = 0;
    for (Run run : runs) {
      placed |= run.valueMask();
    }
    return placed;
  }

  /** The bits of the value that are in two places. A word is valid only if those agree. */
  public long repeatedMask() {
    long placed = 0;
    long repeated = 0;
    for (Run run : runs) {
      repeated |= placed & run.valueMask();
      placed |= run.valueMask();
    }
    return repeated;
  }

  /** The bits of a value, as a word holds them. */
  public BitPattern place(long value) {
    BigInteger mask = BigInteger.ZERO;
    BigInteger bits = BigInteger.ZERO;
    for (Run run : runs) {
      BigInteger ones = BigInteger.ONE.shiftLeft(run.length).subtract(BigInteger.ONE);
      mask = mask.or(ones.shiftLeft(run.wordBit));
      bits = bits.or(BigInteger.valueOf(value >>> run.valueBit).and(ones).shiftLeft(run.wordBit));
    }
    return new BitPattern(mask, bits);
  }

  /** The bits of the value in a word, with those that are implied. */
  public long extract(BigInteger word) {
    long value = impliedBits;
    for (Run run : runs) {
      value |= word.shiftRight(run.wordBit).longValue() << run.valueBit & run.valueMask();
    }
    return value;
  }
}
