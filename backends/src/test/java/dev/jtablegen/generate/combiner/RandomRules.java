package dev.jtablegen.generate.combiner;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes rules over so few opcodes, types and constants that many of them overlap. */
final class RandomRules {
  static final List<String> BINARY = List.of("G_ADD", "G_SUB", "G_SHL");

  private final Random random;
  private final boolean withCode;
  private final List<String> patterns = new ArrayList<>();
  private final List<String> inputs = new ArrayList<>();
  private int names;

  RandomRules(long seed, boolean withCode) {
    this.random = new Random(seed);
    this.withCode = withCode;
  }

  /** Defines the rules {@code r0}, {@code r1} and so on, one a line. */
  String defs(int count) {
    return IntStream.range(0, count).mapToObj(this::rule).collect(Collectors.joining("\n"));
  }

  private String rule(int number) {
    String head = "def r" + number + " : Rule<(match ";
    if (withCode && random.nextInt(8) == 0) {
      return head
          + "(wip_match_opcode G_FNEG, "
          + pick(BINARY)
          + "):$d, [{ return test(*${d}); }]), (apply [{ act(); }])>;";
    }
    patterns.clear();
    inputs.clear();
    define("d", 0);
    if (withCode && random.nextInt(4) == 0) {
      patterns.add("[{ return test" + random.nextInt(2) + "(${d}); }]");
    }
    String input = inputs.isEmpty() ? "7" : pick(inputs);
    String apply =
        switch (random.nextInt(withCode ? 4 : 3)) {
          case 0 ->
              inputs.isEmpty() ? "(G_CONSTANT $d, (i16 1000))" : "(GIReplaceReg $d, " + input + ")";
          case 1 -> "(G_MUL $d, " + input + ", -3, (MIFlags NoUWrap))";
          case 2 -> "(G_MUL $t, " + input + ", (i64 300)), (G_AND $d, $t, $t)";
          default -> "[{ act(${d}); }]";
        };
    return head + String.join(", ", patterns) + "), (apply " + apply + ")>;";
  }

  private void define(String result, int depth) {
    int choice = random.nextInt(6);
    String opcode =
        choice < 3
            ? BINARY.get(choice)
            : choice == 3 ? "G_BUILD_VECTOR" : choice == 4 ? "G_FNEG" : "G_ADD";
    StringJoiner pattern =
        new StringJoiner(", ", "(" + opcode + " ", ")").add(type() + "$" + result);
    for (int count =
            opcode.equals("G_FNEG")
                ? 1
                : opcode.equals("G_BUILD_VECTOR") ? 1 + random.nextInt(3) : 2;
        count > 0;
        count--) {
      pattern.add(operand(depth));
    }
    if (random.nextInt(5) == 0) {
      pattern.add(
          pick(
              List.of(
                  "(MIFlags FmNoNans)",
                  "(MIFlags (not FmNoNans))",
                  "(MIFlags FmNoInfs, (not FmNoNans))")));
    }
    patterns.add(pattern.toString());
  }

  private String operand(int depth) {
    int choice = random.nextInt(8);
    String name = "v" + names++;
    if (choice < 2) {
      return Integer.toString(choice);
    }
    if (choice < 4 && depth < 2) {
      define(name, depth + 1);
      return "$" + name;
    }
    if (choice == 4 && !inputs.isEmpty()) {
      return pick(inputs);
    }
    inputs.add("$" + name);
    return type() + "$" + name;
  }

  private String type() {
    return random.nextInt(5) == 0 ? pick(List.of("i32:", "i64:", "i32:", "v4i32:")) : "";
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
