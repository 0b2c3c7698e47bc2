package dev.jtablegen.machine.sets;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The operators, each with the arguments that it takes. */
enum SetOperator {
  ADD(0, Integer.MAX_VALUE, "(add set, ...)"),
  SUB(2, Integer.MAX_VALUE, "(sub set, removed, ...)"),
  AND(2, 2, "(and set, set)"),
  SHL(2, 2, "(shl set, count), with a count of 0 or more"),
  TRUNC(2, 2, "(trunc set, length), with a length of 0 or more"),
  ROTL(2, 2, "(rotl set, count)"),
  ROTR(2, 2, "(rotr set, count)"),
  DECIMATE(2, 2, "(decimate set, stride), with a stride of 1 or more"),
  INTERLEAVE(0, Integer.MAX_VALUE, "(interleave set, ...)"),
  SEQUENCE(
      3, 4, "(sequence \"format\", first, last[, stride]), with bounds from 0 and a stride from 1");

  static final Map<String, SetOperator> BY_NAME = byName();

  private final int fewest;
  private final int most;
  final String form;

  SetOperator(int fewest, int most, String form) {
    this.fewest = fewest;
    this.most = most;
    this.form = form;
  }

  boolean takes(int arguments) {
    return arguments >= fewest && arguments <= most;
  }

  private static Map<String, SetOperator> byName() {
    Map<String, SetOperator> operators = new HashMap<>();
    for (SetOperator operator : values()) {
      operators.put(operator.name().toLowerCase(Locale.ROOT), operator);
    }
    return Map.copyOf(operators);
  }
}
