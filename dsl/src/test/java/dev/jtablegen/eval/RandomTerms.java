package dev.jtablegen.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes random, well-typed expressions over the names that are in scope. */
final class RandomTerms {
  /** The types that programs use. */
  enum Sort {
    INT("int"),
    BIT("bit"),
    NIBBLE("bits<4>"),
    STRING("string"),
    UNIT("Unit"),
    DAG("dag"),
    INTS("list<int>"),
    UNITS("list<Unit>");

    final String spelling;

    Sort(String spelling) {
      this.spelling = spelling;
    }
  }

  /** Anything that can be written to get a value of a sort. */
  record Source(Sort sort, Supplier<String> text) {}

  static final String PREAMBLE =
      """
      def op;
      class Unit<int n, string s = "u" # n> { int N = n; string S = s; }
      class Wide<int n> : Unit<!mul(n, 2)> { bit IsWide = 1; }
      def u0 : Unit<0>;
      def u1 : Unit<1, "one">;
      def u2 : Wide<2>;
      """;

  final Random random;
  final List<Source> sources = new ArrayList<>();
  private int names;
  private int depth;

  RandomTerms(Random random) {
    this.random = random;
  }

  String fresh(String prefix) {
    return prefix + names++;
  }

  Sort anySort() {
    return Sort.values()[random.nextInt(Sort.values().length)];
  }

  /** Forgets afterwards whatever {@code body} brings into scope. */
  String scoped(Supplier<String> body) {
    int outer = sources.size();
    String text = body.get();
    sources.subList(outer, sources.size()).clear();
    return text;
  }

  void declare(Sort sort, String name) {
    sources.add(new Source(sort, () -> name));
  }

  String of(Sort sort) {
    depth++;
    List<Source> fitting = sources.stream().filter(source -> source.sort == sort).toList();
    String text;
    if (depth < 4 && random.nextInt(depth + 1) < 2 - random.nextInt(2)) {
      text = random.nextInt(5) == 0 ? choice(sort) : compound(sort);
    } else if (depth < 7 && !fitting.isEmpty() && random.nextInt(4) > 0) {
      text = fitting.get(random.nextInt(fitting.size())).text.get();
    } else {
      text = literal(sort);
    }
    depth--;
    return text;
  }

  private String literal(Sort sort) {
    return switch (sort) {
      case INT -> "" + random.nextInt(5);
      case BIT -> pick("!eq(0, 1)", "!eq(1, 1)");
      case NIBBLE -> pick("0b0110", "{1, 0, 0, 1}", "9{3...0}");
      case STRING -> pick("\"a\"", "\"Bc\"", "\"\"", "[{x}]");
      case UNIT -> "u" + random.nextInt(3);
      case DAG -> pick("(op)", "(op u0:$a, 3)");
      case INTS -> pick("[]<int>", "[2]", "[3, 0, 1]");
      case UNITS -> pick("[]<Unit>", "[u2, u0]<Unit>");
    };
  }

  private String choice(Sort sort) {
    return fill(
        pick("!if(%b, %_, %_)", "!if(%i, %_, %_)", "!cond(%b: %_, %b: %_, true: %_)"), sort);
  }

  private String compound(Sort sort) {
    if (random.nextInt(3) == 0 && (sort == Sort.INT || sort == Sort.INTS || sort == Sort.UNITS)) {
      return lambda(sort);
    }
    return fill(
        switch (sort) {
          case INT ->
              pick(
                  "!add(%i, %i, %n)",
                  "!sub(%i, %b)",
                  "!and(%b, %i)",
                  "!or(%i, %i)",
                  "!not(%i)",
                  "!size(%I)",
                  "!empty(%U)",
                  "!size(%d)",
                  "%u.N",
                  "!shl(%i, 2)",
                  "!isa<Wide>(%u)",
                  "!find(%s, \"c\")",
                  "!exists<Unit>(\"u\" # %i)",
                  "!head(!listconcat(%I, [7]))",
                  "!cast<int>(%n)");
          case BIT ->
              pick(
                  "!eq(%i, %i)",
                  "!lt(%s, %s)", "!ne(%u, %u)", "!ge(%n, %i)", "!match(%s, \"^[aB]\")");
          case NIBBLE -> pick("{%b, %b, 0b10}", "!cast<bits<4>>(!and(%i, 15))", "%n{0...3}");
          case STRING ->
              pick(
                  "!strconcat(%s, %s)",
                  "%u.S",
                  "!cast<string>(%u)",
                  "!interleave(%I, %s)",
                  "!toupper(%s)",
                  "!subst(\"a\", %s, %s)",
                  "!strconcat(%s # !add(%i, 1), \"\")",
                  "!substr(%s, 0, 1)",
                  "!repr(%I)");
          case UNIT ->
              pick(
                  "Unit<%i>",
                  "Unit<%i, %s>",
                  "Unit<s = %s, n = %i>",
                  "Wide<%i>",
                  "!cast<Unit>(\"u\" # !and(%i, 1))");
          case DAG ->
              pick("(op %i:$x, %d, %u)", "!con(%d, %d)", "!dag(op, %U, ?)", "!setdagop(%d, op)");
          case INTS ->
              pick(
                  "[%i, %i]",
                  "!listconcat(%I, %I)",
                  "!listsplat(%i, 2)",
                  "!range(%I)",
                  "!tail(!listconcat([0], %I))",
                  "!listflatten([%I, %I])",
                  "[%i, 5, %i][2...1]");
          case UNITS -> pick("[%u, %u]<Unit>", "!listconcat(%U, %U)", "!instances<Wide>(\"^u\")");
        },
        sort);
  }

  private String lambda(Sort sort) {
    Sort element = sort == Sort.UNITS || random.nextBoolean() ? Sort.UNIT : Sort.INT;
    String list = of(element == Sort.UNIT ? Sort.UNITS : Sort.INTS);
    String name = fresh("e");
    String start = of(Sort.INT);
    return scoped(
        () -> {
          declare(element, name);
          if (sort == Sort.INT) {
            String sum = fresh("sum");
            declare(Sort.INT, sum);
            return "!foldl(%s, %s, %s, %s, !add(%s, %s))"
                .formatted(start, list, sum, name, sum, of(Sort.INT));
          }
          if ((sort == Sort.UNITS) == (element == Sort.UNIT) && random.nextBoolean()) {
            return "!filter(%s, %s, %s)".formatted(name, list, of(Sort.BIT));
          }
          return "!foreach(%s, %s, %s)"
              .formatted(name, list, of(sort == Sort.UNITS ? Sort.UNIT : Sort.INT));
        });
  }

  /** Replaces each % and its letter with an expression; {@code %_} is one of the sort given. */
  private String fill(String template, Sort own) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < template.length(); i++) {
      if (template.charAt(i) == '%') {
        int index = "ibnsudIU".indexOf(template.charAt(++i));
        text.append(of(index < 0 ? own : Sort.values()[index]));
      } else {
        text.append(template.charAt(i));
      }
    }
    return text.toString();
  }

  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String several(int most, Supplier<String> each) {
    return Stream.generate(each).limit(1 + random.nextInt(most)).collect(Collectors.joining());
  }

  static <T> String commas(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(", "));
  }
}
