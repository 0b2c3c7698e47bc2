package dev.jtablegen.generate.codec;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A random instruction set, as {@code .td} and as a codec that goes through a word bit by bit. */
final class RandomIsa {
  private static final String HEAD =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      def FeatureX : SubtargetFeature<"x", "HasX", "true", "">;
      def HasX : Predicate<"">, AssemblerPredicate<(all_of FeatureX)>;
      foreach i = 0...7 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def Every : RegisterClass<"T", [i8], 8, (sequence "R%u", 0, 7)>;
      def Some : RegisterClass<"T", [i8], 8, (add R1, R2, R4, R5, R7)>;
      def Upper : RegisterClass<"T", [i8], 8, (sequence "R%u", 4, 7)>;
      class OperandValues<int width, bit isSigned, int scale, list<int> excluded> : Operand<i64> {
        int ValueBits = width; bit ValueIsSigned = isSigned; int ValueScale = scale;
        list<int> ExcludedValues = excluded; list<string> ValueNames = []; list<int> NamedValues = [];
        string ValueSpelling = "decimal"; int ShownBits = 0; int DefaultValue = ?;
      }
      """;

  /**
   * @param registers the numbers that it can be, if it is a register; that of R0 is 1
   * @param zeros the low bits of an immediate, which the word does not hold
   */
  record Kind(
      String td, List<Long> registers, int width, int zeros, boolean isSigned, boolean takesZero) {
    static Kind of(String name, int width, Long... registers) {
      return new Kind(name, List.of(registers), width, 0, false, true);
    }

    long min() {
      return isSigned ? -1L << width - 1 : 0;
    }

    long max() {
      return (1L << width - (isSigned ? 1 : 0)) - (1L << zeros);
    }

    boolean contains(long value) {
      return registers.isEmpty()
          ? value >= min()
              && value <= max()
              && value % (1 << zeros) == 0
              && (takesZero || value != 0)
          : registers.contains(value);
    }

    long valueOf(long field) {
      if (registers.isEmpty()) {
        return isSigned ? field << -width >> -width : field;
      }
      return registers.stream().filter(id -> (id - 1) % (1 << width) == field).findAny().orElse(0L);
    }
  }

  /** An operand, with the bit of the word for each of its own that is held. */
  record Field(Kind kind, List<Integer> places) {}

  /**
   * @param bits by position: 0 or 1 if fixed, o or i if they should be, and ? if unset or a field's
   * @param isTied whether it has one more operand, the same as the first
   */
  record Op(
      String name,
      String bits,
      List<Field> fields,
      boolean isTied,
      boolean needsX,
      boolean isApart) {
    int size() {
      return bits.length() / 8;
    }

    long fixedCount() {
      return bits.chars().filter(Character::isDigit).count();
    }
  }

  final List<Op> ops = new ArrayList<>();
  private final Random random;
  private final boolean isBig;

  RandomIsa(Random random, boolean isBig, List<Integer> sizes) {
    this.random = random;
    this.isBig = isBig;
    for (int i = 0; i < 40; i++) {
      ops.add(op("I" + i, sizes.get(i % sizes.size())));
    }
  }

  String td() {
    return HEAD + ops.stream().map(RandomIsa::td).collect(joining());
  }

  /** The bytes of an instruction with random operands, which need not be valid. */
  byte[] someWord(Op op) {
    BigInteger word = new BigInteger(op.bits.length(), random);
    for (int bit = 0; bit < op.bits.length(); bit++) {
      char wanted = op.bits.charAt(bit);
      word = wanted == '0' ? word.clearBit(bit) : wanted == '1' ? word.setBit(bit) : word;
    }
    return bytes(word, op.size());
  }

  /** What the probe's {@code read} should give. */
  String read(byte[] code, boolean hasX) {
    List<Op> allowed = new ArrayList<>(ops);
    allowed.removeIf(op -> (op.needsX && !hasX) || !agrees(op, code));
    allowed.sort(Comparator.<Op>comparingLong(op -> -op.fixedCount()).thenComparing(Op::isApart));
    for (Op op : allowed) {
      if (op.size() <= code.length && misfits(op, operands(op, code)).isEmpty()) {
        List<Long> values = operands(op, code);
        boolean isSoft =
            IntStream.range(0, op.bits.length())
                .anyMatch(bit -> op.bits.charAt(bit) == (bit(op, code, bit) ? 'o' : 'i'));
        return "%s%s soft=%s %s"
            .formatted(
                op.name,
                values.isEmpty()
                    ? ""
                    : values.stream().map(String::valueOf).collect(joining(", ", " ", "")),
                isSoft,
                HexFormat.of().formatHex(code, 0, op.size()));
      }
    }
    return allowed.stream().anyMatch(op -> op.size() > code.length) ? "truncated" : "invalid";
  }

  List<Long> operands(Op op, byte[] code) {
    List<Long> values = new ArrayList<>();
    for (Field field : op.fields) {
      long bits = 0;
      for (int i = 0; i < field.places.size(); i++) {
        bits |= bit(op, code, field.places.get(i)) ? 1L << i + field.kind.zeros : 0;
      }
      values.add(field.kind.valueOf(bits));
    }
    if (op.isTied) {
      values.add(values.get(0));
    }
    return values;
  }

  /** The operands that their fields cannot hold. */
  static List<Integer> misfits(Op op, List<Long> values) {
    return IntStream.range(0, op.fields.size())
        .filter(i -> !op.fields.get(i).kind.contains(values.get(i)))
        .boxed()
        .toList();
  }

  String write(Op op, List<Long> values) {
    BigInteger word = BigInteger.ZERO;
    for (int bit = 0; bit < op.bits.length(); bit++) {
      word = "1i".indexOf(op.bits.charAt(bit)) < 0 ? word : word.setBit(bit);
    }
    for (int i = 0; i < op.fields.size(); i++) {
      Field field = op.fields.get(i);
      long bits =
          field.kind.registers.isEmpty() ? values.get(i) >> field.kind.zeros : values.get(i) - 1;
      for (int bit = 0; bit < field.places.size(); bit++) {
        word = (bits >> bit & 1) == 0 ? word : word.setBit(field.places.get(bit));
      }
    }
    return HexFormat.of().formatHex(bytes(word, op.size()));
  }

  private boolean agrees(Op op, byte[] code) {
    return IntStream.range(0, op.bits.length())
        .filter(bit -> byteOf(bit, op.size()) < code.length)
        .noneMatch(bit -> op.bits.charAt(bit) == (bit(op, code, bit) ? '0' : '1'));
  }

  private boolean bit(Op op, byte[] code, int bit) {
    return (code[byteOf(bit, op.size())] >> bit % 8 & 1) != 0;
  }

  private int byteOf(int bit, int size) {
    return isBig ? size - 1 - bit / 8 : bit / 8;
  }

  private byte[] bytes(BigInteger word, int size) {
    byte[] bytes = new byte[size];
    for (int bit = 0; bit < 8 * size; bit += 8) {
      bytes[byteOf(bit, size)] = word.shiftRight(bit).byteValue();
    }
    return bytes;
  }

  private Op op(String name, int size) {
    List<Integer> free = new ArrayList<>(IntStream.range(0, 8 * size).boxed().toList());
    for (int cuts = random.nextInt(6); cuts > 0; cuts--) {
      Collections.rotate(free.subList(random.nextInt(free.size()), free.size()), random.nextInt());
    }
    List<Field> fields = new ArrayList<>();
    for (int tries = random.nextInt(6); tries > 0; tries--) {
      Kind kind = kind(Math.min(62, 5 * size));
      if (kind.width - kind.zeros + 4 <= free.size()) {
        List<Integer> taken = free.subList(0, kind.width - kind.zeros);
        fields.add(new Field(kind, List.copyOf(taken)));
        taken.clear();
      }
    }
    char[] bits = "?".repeat(8 * size).toCharArray();
    String choices = random.nextInt(4) == 0 ? "000111oi?" : "01";
    free.forEach(bit -> bits[bit] = choices.charAt(random.nextInt(choices.length())));
    bits[free.get(0)] = '1';
    boolean isTied =
        !fields.isEmpty() && !fields.get(0).kind.registers.isEmpty() && random.nextBoolean();
    String fixed = new String(bits);
    // Only in different namespaces may any two instructions have the same word.
    boolean isApart = ops.stream().anyMatch(op -> !op.isApart && meet(op.bits, fixed));
    return new Op(name, fixed, fields, isTied, random.nextInt(4) == 0, isApart);
  }

  private boolean meet(String one, String other) {
    int shift = isBig ? other.length() - one.length() : 0;
    return IntStream.range(0, one.length())
        .filter(bit -> bit + shift >= 0 && bit + shift < other.length())
        .noneMatch(bit -> one.charAt(bit) + other.charAt(bit + shift) == '0' + '1');
  }

  private Kind kind(int widest) {
    int zeros = random.nextInt(3);
    int width = 2 + zeros + random.nextInt(widest - 3);
    boolean isSigned = random.nextBoolean();
    boolean takesZero = random.nextInt(4) > 0;
    String td =
        "OperandValues<%s, %s, %s, [%s]>"
            .formatted(width, isSigned, 1 << zeros, takesZero ? "" : "0");
    return switch (random.nextInt(6)) {
      case 0, 1 -> Kind.of("Every", 3, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L);
      case 2 -> Kind.of("Some", 3, 2L, 3L, 5L, 6L, 8L);
      case 3 -> Kind.of("Upper", 2, 5L, 6L, 7L, 8L);
      default -> new Kind(td, List.of(), width, zeros, isSigned, takesZero);
    };
  }

  private static String td(Op op) {
    List<String> bits =
        new ArrayList<>(List.of(op.bits.replace('o', '0').replace('i', '1').split("", 0)));
    List<String> soft =
        new ArrayList<>(op.bits.chars().mapToObj(bit -> bit >= 'i' ? "1" : "0").toList());
    List<String> operands = new ArrayList<>();
    StringBuilder body = new StringBuilder();
    for (Field field : op.fields) {
      String name = "f" + operands.size();
      operands.add(field.kind.td + ":$" + name);
      body.append("bits<" + field.kind.width + "> " + name + "; ");
      for (int i = 0; i < field.places.size(); i++) {
        bits.set(field.places.get(i), name + "{" + (i + field.kind.zeros) + "}");
      }
    }
    if (op.isTied) {
      operands.add(op.fields.get(0).kind.td + ":$again");
      body.append("let Constraints = \"$f0 = $again\"; ");
    }
    int results = op.isTied ? 1 : 0;
    Collections.reverse(bits);
    Collections.reverse(soft);
    return """
        def %s : Instruction {
          let OutOperandList = (outs %s); let InOperandList = (ins %s); let Size = %s;
          let Predicates = [%s]; let DecoderNamespace = "%s"; %s
          field bits<%s> Inst = {%s}; field bits<%8$s> SoftFail = {%s};
        }
        """
        .formatted(
            op.name,
            String.join(", ", operands.subList(0, results)),
            String.join(", ", operands.subList(results, operands.size())),
            op.size(),
            op.needsX ? "HasX" : "",
            op.isApart ? op.name : "",
            body,
            bits.size(),
            String.join(", ", bits),
            String.join(", ", soft));
  }
}
