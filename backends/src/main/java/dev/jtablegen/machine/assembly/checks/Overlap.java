package dev.jtablegen.machine.assembly.checks;

import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.LongStream;

/** How the texts that one thing can be read from lie to those of another. */
enum Overlap {
  /** No text is proved to fit both. */
  NONE,
  SAME,
  NARROWER,
  WIDER,
  /** Some fit both, and each has others. */
  CROSSING;

  /** The overlap of two texts, from that of their operands so far and that of the next. */
  Overlap and(Overlap next) {
    if (this == NONE || next == NONE) {
      return NONE;
    }
    return this == SAME || this == next ? next : next == SAME ? this : CROSSING;
  }

  static Overlap of(Parameter first, Parameter second, ClassMembers members) {
    OperandKind a = first.valueKind();
    OperandKind b = second.valueKind();
    if (a.equals(b)) {
      return SAME;
    }
    if (!first.parserClass().equals(second.parserClass())
        || a.registerClass().isPresent() != b.registerClass().isPresent()) {
      return NONE;
    }
    if (a.registerClass().isPresent()) {
      BitSet left = members.of(a.registerClass().get());
      BitSet right = members.of(b.registerClass().get());
      BitSet both = (BitSet) left.clone();
      both.and(right);
      return of(!both.isEmpty(), both.equals(left), both.equals(right));
    }
    if (a.values().isPresent() && b.values().isPresent()) {
      return of(a.values().get(), b.values().get());
    }
    return a.values().isPresent() ? NARROWER : b.values().isPresent() ? WIDER : SAME;
  }

  private static Overlap of(ImmediateValues a, ImmediateValues b) {
    Set<String> left = names(a);
    Set<String> right = names(b);
    boolean sharesName = left.stream().anyMatch(right::contains);
    return of(
        sharesName || samples(a, b).anyMatch(n -> reads(a, n) && reads(b, n)),
        right.containsAll(left) && samples(a, b).allMatch(n -> !reads(a, n) || reads(b, n)),
        left.containsAll(right) && samples(a, b).allMatch(n -> !reads(b, n) || reads(a, n)));
  }

  private static Overlap of(boolean meet, boolean isInside, boolean isAround) {
    return !meet ? NONE : isInside ? (isAround ? SAME : NARROWER) : isAround ? WIDER : CROSSING;
  }

  static Set<String> names(ImmediateValues values) {
    Set<String> names = new HashSet<>();
    values.names().forEach(name -> names.add(name.text().toLowerCase(Locale.ROOT)));
    return names;
  }

  /** Whether a number is a text of a kind. One that is shown as other bits has no sign. */
  private static boolean reads(ImmediateValues values, long number) {
    return switch (values.spelling()) {
      case NAME -> false;
      case FLAGS -> number == 0;
      default ->
          values.shownBits() == 0
              ? values.contains(number)
              : number >>> values.shownBits() == 0
                  && values.contains(number << -values.shownBits() >> -values.shownBits());
    };
  }

  /** The numbers at and next to each place where either kind starts, ends or has a gap. */
  private static LongStream samples(ImmediateValues a, ImmediateValues b) {
    return LongStream.concat(edges(a), edges(b))
        .flatMap(n -> LongStream.of(n, n - a.scale(), n + a.scale(), n - b.scale(), n + b.scale()));
  }

  private static LongStream edges(ImmediateValues values) {
    long shown = values.shownBits() == 0 ? -1 : (1L << values.shownBits()) - 1;
    return LongStream.concat(
            LongStream.of(0, -values.scale(), values.min(), values.max()),
            values.excluded().stream().mapToLong(Long::longValue))
        .map(n -> n & shown);
  }
}
