package dev.jtablegen.generate.codec;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A kind of operand of a {@link RandomIsa}.
 *
 * @param zeros the low bits of an immediate, which the word does not hold
 * @param listed the numbers of its registers, of which R0's is 1; or else the values that are
 *     excluded or named
 */
record RandomKind(String td, Sort sort, int width, int zeros, boolean isSigned, List<Long> listed) {
  enum Sort {
    REGISTER,
    EXCLUDING,
    NAMED,
    FLAGS
  }

  static RandomKind any(Random random, int widest, int registers) {
    return switch (random.nextInt(9)) {
      case 0, 1 -> registers("Every", 3, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L);
      case 2 -> registers("Some", 3, 2L, 3L, 5L, 6L, 8L);
      case 3 -> registers("Upper", 2, 5L, 6L, 7L, 8L);
      case 4 -> immediate(random, widest, random.nextInt(3));
      // The decoder looks up at most 12 bits at once, and the encoder 13.
      case 5 -> immediate(random, random.nextInt(12, 15), random.nextInt(3));
      case 6 -> ends(registers);
      default -> immediate(random, random.nextInt(4, widest + 1), random.nextInt(3));
    };
  }

  static RandomKind withLargeTable(Random random, int registers) {
    return random.nextBoolean() ? ends(registers) : immediate(random, 12, 0);
  }

  private static RandomKind ends(int count) {
    int width = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
    return registers("Ends", width, 1L, 4L, (long) count);
  }

  private static RandomKind registers(String name, int width, Long... members) {
    return new RandomKind(name, Sort.REGISTER, width, 0, false, List.of(members));
  }

  private static RandomKind immediate(Random random, int width, int zeros) {
    Sort sort =
        List.of(Sort.EXCLUDING, Sort.EXCLUDING, Sort.NAMED, Sort.FLAGS).get(random.nextInt(4));
    boolean isSigned = sort != Sort.FLAGS && random.nextBoolean();
    RandomKind range = new RandomKind("", sort, width, zeros, isSigned, List.of());
    int count = List.of(sort == Sort.EXCLUDING ? 0 : 1, 2, 12).get(random.nextInt(3));
    List<Long> listed =
        Stream.generate(
                () -> sort == Sort.FLAGS ? 1L << random.nextInt(zeros, width) : random.nextLong())
            .limit(count)
            .map(range::inRange)
            .distinct()
            .toList();
    String gaps =
        sort == Sort.EXCLUDING
            ? listed + ", \"decimal\", []"
            : "[], \"" + (sort == Sort.NAMED ? "name" : "flags") + "\", " + listed;
    String td = "OperandValues<%s, %s, %s, %s>".formatted(width, isSigned, 1 << zeros, gaps);
    return new RandomKind(td, sort, width, zeros, isSigned, listed);
  }

  boolean isRegister() {
    return sort == Sort.REGISTER;
  }

  int heldBits() {
    return width - zeros;
  }

  /** An unsigned kind of 64 bits takes every {@code long}. */
  long min() {
    return isSigned || width == Long.SIZE ? -1L << width - 1 : 0;
  }

  long max() {
    return (min() < 0 ? -min() : 1L << width) - (1L << zeros);
  }

  boolean contains(long value) {
    return switch (sort) {
      case REGISTER, NAMED -> listed.contains(value);
      case EXCLUDING -> value == inRange(value) && !listed.contains(value);
      case FLAGS -> (value & ~listed.stream().reduce(0L, (a, b) -> a | b)) == 0;
    };
  }

  /** Part of what a message must say about it. */
  String words() {
    return switch (sort) {
      case REGISTER -> td;
      case EXCLUDING -> "from " + min() + " to " + max();
      case NAMED -> "one of n0";
      case FLAGS -> "any of the flags n0";
    };
  }

  /** Mostly one that it contains, and otherwise one in a gap. */
  long someValue(Random random) {
    boolean isListed = !listed.isEmpty() && (sort != Sort.EXCLUDING || random.nextInt(6) == 0);
    return isListed ? listed.get(random.nextInt(listed.size())) : inRange(random.nextLong());
  }

  long fieldOf(long value) {
    return isRegister() ? value - 1 : value;
  }

  long valueOf(long field) {
    return isRegister()
        ? listed.stream().filter(id -> (id - 1) % (1 << width) == field).findAny().orElse(0L)
        : inRange(field);
  }

  private long inRange(long bits) {
    return (isSigned ? bits << -width >> -width : bits << -width >>> -width) & -1L << zeros;
  }
}
