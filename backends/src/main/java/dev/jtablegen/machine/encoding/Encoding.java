package dev.jtablegen.machine.encoding;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.model.DefRecord;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * One way to hold an instruction in a word, whose bit 0 is its least significant. It equals only
 * itself.
 */
public final class Encoding {
  private final Instruction instruction;
  private final DefRecord def;
  private final BitSet modes;
  private final int size;
  private final WordBits bits;
  private final List<OperandField> fields;

  Encoding(
      Instruction instruction,
      DefRecord def,
      BitSet modes,
      WordBits bits,
      List<OperandField> fields) {
    this.instruction = instruction;
    this.def = def;
    this.modes = modes;
    this.size = def.getInt("Size");
    this.bits = bits;
    this.fields = fields;
  }

  public Instruction instruction() {
    return instruction;
  }

  /** The def that has the bits and the predicates: the instruction's own, as a rule. */
  public DefRecord def() {
    return def;
  }

  /** Whether it is the one to use in a hardware mode. */
  public boolean isInMode(int mode) {
    return modes.get(mode);
  }

  /** One of its modes, in all of which its operands have the same classes. */
  public int firstMode() {
    return modes.nextSetBit(0);
  }

  public boolean sharesAModeWith(Encoding other) {
    return modes.intersects(other.modes);
  }

  /** In bytes. */
  public int size() {
    return size;
  }

  /** A mask of the bits of its word. */
  public BigInteger allBits() {
    return BigInteger.ONE.shiftLeft(size * Byte.SIZE).subtract(BigInteger.ONE);
  }

  /** The bit at which its word starts in a longer one that is read from the same address. */
  public int shiftIn(int longerSize, ByteOrder order) {
    return order.equals(ByteOrder.BIG_ENDIAN) ? (longerSize - size) * Byte.SIZE : 0;
  }

  /** Its {@code DecoderNamespace}. Only within one must encodings be told apart. */
  public String namespace() {
    return def.findString("DecoderNamespace").orElse("");
  }

  /** Whether an encoder writes it. An {@code AdditionalEncoding} is only read. */
  public boolean isWritten() {
    return !def.isSubclassOf(Encodings.ADDITIONAL);
  }

  /** Whether a decoder gives this instruction for its words. */
  public boolean isDecoded() {
    return !instruction.is(Trait.CODEGEN_ONLY) && !instruction.is(Trait.PARSER_ONLY);
  }

  /** What an encoder starts from: the bits that are 1 whatever the operands are. */
  public BigInteger opcode() {
    return bits.ones();
  }

  /** The bits that a word must have. They do not include the {@link #softBits}. */
  public BitPattern pattern() {
    return bits.pattern();
  }

  /** The bits that should be as in the {@link #opcode}: a word that differs is a soft failure. */
  public BigInteger softBits() {
    return bits.soft();
  }

  /** In the order of the operands. */
  public List<OperandField> fields() {
    return fields;
  }

  /**
   * The field from which a flat operand gets its value: its own, its compound's, or that of the
   * operand that it is tied to. With none, the word does not hold it.
   */
  public Optional<OperandField> fieldOf(Operand flatOperand) {
    return holding(flatOperand).or(() -> instruction.tiedTo(flatOperand).flatMap(this::holding));
  }

  /** The C++ function that decodes all the operands, if it names one. */
  public Optional<String> decoderMethod() {
    return Encodings.method(def, "DecoderMethod");
  }

  /** Whether a word that its C++ refuses is invalid, rather than another instruction's to try. */
  public boolean hasCompleteDecoder() {
    return !def.has("hasCompleteDecoder") || def.getBoolean("hasCompleteDecoder");
  }

  /** The C++ function that alters the word once the operands are in it, if it names one. */
  public Optional<String> postEncoderMethod() {
    return Encodings.method(instruction.def(), "PostEncoderMethod");
  }

  /** The bits as the def states them, with all that is wrong in them. */
  public WordBits stated() {
    return bits;
  }

  private Optional<OperandField> holding(Operand flatOperand) {
    for (OperandField field : fields) {
      if (field.operand().flat().contains(flatOperand)) {
        return Optional.of(field);
      }
    }
    return Optional.empty();
  }
}
