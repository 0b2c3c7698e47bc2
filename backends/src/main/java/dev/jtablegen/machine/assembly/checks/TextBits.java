package dev.jtablegen.machine.assembly.checks;

import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Spells operands as bit patterns, which meet unless their {@link Overlap} is none.
 *
 * <p>Each register and each name of a value has a number, and all numerals share one. An operand
 * fixes the bits on which the numbers of all its texts agree, and those of its parser's class.
 */
final class TextBits {
  private static final int NUMERAL = 1;

  private final ClassMembers members;
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Map<OperandKind, BitPattern> known = new HashMap<>();

  TextBits(ClassMembers members) {
    this.members = members;
  }

  /** The pattern of some operands, and of a thing that rivals must have too, if there is one. */
  BitPattern of(List<Parameter> operands, Optional<?> common) {
    BitPattern all =
        common.isPresent() ? agreeing(List.of(numberOf(common.get()))) : agreeing(List.of());
    for (Parameter operand : operands) {
      all =
          all.shiftLeft(2 * Integer.SIZE)
              .and(known.computeIfAbsent(operand.kind(), kind -> of(operand)));
    }
    return all;
  }

  private BitPattern of(Parameter operand) {
    // A kind with one part has the texts of that part, whatever class it names.
    boolean isWrapped = !operand.valueKind().equals(operand.kind());
    BitPattern parser = agreeing(isWrapped ? List.of() : List.of(numberOf(operand.parserClass())));
    return parser.shiftLeft(Integer.SIZE).and(textsOf(operand.valueKind()));
  }

  /** Registers have the even numbers. */
  private BitPattern textsOf(OperandKind kind) {
    if (kind.registerClass().isPresent()) {
      return agreeing(
          members.of(kind.registerClass().get()).stream().mapToObj(id -> 2 * id).toList());
    }
    if (kind.values().isEmpty()) {
      return new BitPattern(BigInteger.ONE, BigInteger.ONE);
    }
    List<Integer> texts = new ArrayList<>();
    Overlap.names(kind.values().get()).forEach(name -> texts.add(NUMERAL + 2 * numberOf(name)));
    if (kind.values().get().spelling() != ImmediateValues.Spelling.NAME) {
      texts.add(NUMERAL);
    }
    return agreeing(texts);
  }

  private int numberOf(Object thing) {
    return numbers.computeIfAbsent(thing, key -> numbers.size() + 1);
  }

  /** Of no numbers nothing is known, so then no bit is fixed. */
  private static BitPattern agreeing(List<Integer> some) {
    int mask = some.isEmpty() ? 0 : Integer.MAX_VALUE;
    int first = some.isEmpty() ? 0 : some.get(0);
    for (int number : some) {
      mask &= ~(number ^ first);
    }
    return new BitPattern(BigInteger.valueOf(mask), BigInteger.valueOf(first & mask));
  }
}
