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
      foreach i = 0...%1$s in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def Every : RegisterClass<"T", [i8], 8, (sequence "R%%u", 0, 7)>;
      def Some : RegisterClass<"T", [i8], 8, (add R1, R2, R4, R5, R7)>;
      def Upper : RegisterClass<"T", [i8], 8, (sequence "R%%u", 4, 7)>;
      def Ends : RegisterClass<"T", [i8], 8, (add R0, R3, R%1$s)>;
      class OperandValues<int width, bit isSigned, int scale, list<int> excluded, string spelling,
                          list<int> named> : Operand<i64> {
        int ValueBits = width; bit ValueIsSigned = isSigned; int ValueScale = scale;
        list<int> ExcludedValues = excluded; list<int> NamedValues = named;
        list<string> ValueNames = !foreach(i, !range(named), "n" # i);
        string ValueSpelling = spelling; int ShownBits = 0; int DefaultValue = ?;
      }
      """;

  /** An operand, with the bit of the word for each of its own that is held, once or more. */
  record Field(RandomKind kind, List<Integer> places) {
    /** The bit of the operand that is at one of the places. */
    int bitAt(int place) {
      return place % kind.heldBits() + kind.zeros();
    }
  }

  /**
   * @param bits by position: 0 or 1 if fixed, o or i if they should be, and ? if unset or a field's
   * @param ties how many of the first operands, which are registers, it has again as its last
   */
  record Op(
      String name,
      String bits,
      List<Field> fields,
      int ties,
      boolean isVariadic,
      boolean needsX,
      boolean isApart) {
    int size() {
      return bits.length() / 8;
    }

    long fixedCount() {
      return bits.chars().filter(Character::isDigit).count();
    }
  }

  /**
   * @param sizes of the words, in bytes
   * @param isCrowded whether every operand takes a large table, so that there is soon no room
   */
  record Shape(int count, List<Integer> sizes, int mostFields, int registers, boolean isCrowded) {}

  final List<Op> ops = new ArrayList<>();
  private final Random random;
  private final boolean isBig;
  private final Shape shape;

  RandomIsa(Random random, boolean isBig, Shape shape) {
    this.random = random;
    this.isBig = isBig;
    this.shape = shape;
    for (int i = 0; i < shape.count; i++) {
      ops.add(op("I" + i, shape.sizes.get(i % shape.sizes.size())));
    }
  }

  String td() {
    return HEAD.formatted(shape.registers - 1) + ops.stream().map(RandomIsa::td).collect(joining());
  }

  /** The bytes of an instruction with random operands, which need not be valid. */
  byte[] someWord(Op op) {
    BigInteger word = new BigInteger(op.bits.length(), random);
    for (int bit = 0; bit < op.bits.length(); bit++) {
      char wanted = op.bits.charAt(bit);
      word = wanted == '0' ? word.clearBit(bit) : wanted == '1' ? word.setBit(bit) : word;
    }
    for (Field field : op.fields) {
      word = random.nextInt(8) == 0 ? word : put(word, field, field.kind.someValue(random));
    }
    return bytes(word, op.size());
  }

  /** What the probe's {@code read} should give. */
  String read(byte[] code, boolean hasX) {
    List<Op> allowed = new ArrayList<>(ops);
    allowed.removeIf(op -> (op.needsX && !hasX) || !agrees(op, code));
    allowed.sort(Comparator.<Op>comparingLong(op -> -op.fixedCount()).thenComparing(Op::isApart));
    for (Op op : allowed) {
      if (op.size() <= code.length
          && copiesAgree(op, code)
          && misfits(op, operands(op, code)).isEmpty()) {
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
        bits |= bit(op, code, field.places.get(i)) ? 1L << field.bitAt(i) : 0;
      }
      values.add(field.kind.valueOf(bits));
    }
    values.addAll(List.copyOf(values.subList(0, op.ties)));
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
      word = put(word, op.fields.get(i), values.get(i));
    }
    return HexFormat.of().formatHex(bytes(word, op.size()));
  }

  private static BigInteger put(BigInteger word, Field field, long value) {
    BigInteger result = word;
    for (int i = 0; i < field.places.size(); i++) {
      boolean isSet = (field.kind.fieldOf(value) >> field.bitAt(i) & 1) != 0;
      result = isSet ? result.setBit(field.places.get(i)) : result.clearBit(field.places.get(i));
    }
    return result;
  }

  private boolean copiesAgree(Op op, byte[] code) {
    for (Field field : op.fields) {
      for (int i = field.kind.heldBits(); i < field.places.size(); i++) {
        int first = field.places.get(i % field.kind.heldBits());
        if (bit(op, code, field.places.get(i)) != bit(op, code, first)) {
          return false;
        }
      }
    }
    return true;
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
    for (int tries = random.nextInt(shape.mostFields + 1); tries > 0; tries--) {
      RandomKind kind =
          shape.isCrowded
              ? RandomKind.withLargeTable(random, shape.registers)
              : RandomKind.any(random, Math.min(Long.SIZE, 5 * size), shape.registers);
      int copies = random.nextInt(8) == 0 ? random.nextInt(2, 6) : 1;
      if (copies * kind.heldBits() + 4 <= free.size()) {
        List<Integer> taken = free.subList(0, copies * kind.heldBits());
        if (shape.isCrowded) {
          Collections.shuffle(taken, random);
        }
        fields.add(new Field(kind, List.copyOf(taken)));
        taken.clear();
      }
    }
    char[] bits = "?".repeat(8 * size).toCharArray();
    String choices = random.nextInt(4) == 0 ? "000111oi?" : "01";
    free.forEach(bit -> bits[bit] = choices.charAt(random.nextInt(choices.length())));
    bits[free.get(0)] = '1';
    int registers = (int) fields.stream().takeWhile(field -> field.kind.isRegister()).count();
    int ties = random.nextInt(registers + 1);
    String fixed = new String(bits);
    // Only in different namespaces may any two instructions have the same word.
    boolean isApart = ops.stream().anyMatch(op -> !op.isApart && meet(op.bits, fixed));
    return new Op(
        name, fixed, fields, ties, random.nextInt(8) == 0, random.nextInt(4) == 0, isApart);
  }

  private boolean meet(String one, String other) {
    int shift = isBig ? other.length() - one.length() : 0;
    return IntStream.range(0, one.length())
        .filter(bit -> bit + shift >= 0 && bit + shift < other.length())
        .noneMatch(bit -> one.charAt(bit) + other.charAt(bit + shift) == '0' + '1');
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
      operands.add(field.kind.td() + ":$" + name);
      body.append("bits<" + field.kind.width() + "> " + name + "; ");
      for (int i = 0; i < field.places.size(); i++) {
        bits.set(field.places.get(i), name + "{" + field.bitAt(i) + "}");
      }
    }
    List<String> ties = new ArrayList<>();
    for (int i = 0; i < op.ties; i++) {
      operands.add(op.fields.get(i).kind.td() + ":$again" + i);
      ties.add("$f" + i + " = $again" + i);
    }
    body.append("let Constraints = \"" + String.join(", ", ties) + "\"; ");
    if (op.isVariadic) {
      operands.add("variable_ops");
    }
    int results = op.ties;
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
