package dev.jtablegen;

import static dev.jtablegen.Td.INT;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.lit;
import static dev.jtablegen.Td.mul;
import static dev.jtablegen.Td.range;
import static dev.jtablegen.Td.when;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Makes expressions that always have a value, each in {@code .td} and in Java. */
final class RandomExpressions {
  /** One expression in both spellings. */
  record Twin<T extends Expr>(String td, T java) {}

  private final Random random;
  private final List<Twin<Int>> variables = new ArrayList<>();
  private int named;

  RandomExpressions(long seed, Int parameter) {
    random = new Random(seed);
    variables.add(new Twin<>("p", parameter));
  }

  Twin<? extends Num> number(int depth) {
    if (depth == 0) {
      int value = random.nextInt(20) - 5;
      return random.nextBoolean()
          ? new Twin<>(String.valueOf(value), lit(value))
          : variables.get(random.nextInt(variables.size()));
    }
    var a = number(depth - 1);
    var b = number(random.nextInt(depth));
    return switch (random.nextInt(9)) {
      case 0 -> twin(a.java.add(b.java), "!add(%s, %s)", a, b);
      case 1 -> twin(a.java.sub(b.java), "!sub(%s, %s)", a, b);
      case 2 -> twin(a.java.xor(b.java), "!xor(%s, %s)", a, b);
      case 3 -> twin(mul(a.java, b.java, 3), "!mul(%s, %s, 3)", a, b);
      case 4 -> twin(a.java.sra(b.java.and(7)), "!sra(%s, !and(%s, 7))", a, b);
      case 5 -> {
        var test = truth(depth - 1);
        Int chosen = when(test.java, a.java.asInt()).otherwise(b.java);
        yield twin(chosen, "!if(%s, %s, %s)", test, a, b);
      }
      case 6 -> {
        var text = text(depth - 1);
        yield twin(text.java.size(), "!size(%s)", text);
      }
      default -> fold(a, depth);
    };
  }

  Twin<Bit> truth(int depth) {
    if (depth > 0 && random.nextBoolean()) {
      var a = text(depth - 1);
      var b = text(depth - 1);
      return twin(a.java.le(b.java).not(), "!not(!le(%s, %s))", a, b);
    }
    var a = number(depth);
    var b = number(0);
    return random.nextBoolean()
        ? twin(a.java.lt(b.java), "!lt(%s, %s)", a, b)
        : twin(a.java.ne(b.java), "!ne(%s, %s)", a, b);
  }

  Twin<Str> text(int depth) {
    if (depth == 0) {
      String word = List.of("", "a", "Ab", "1 1").get(random.nextInt(4));
      return new Twin<>('"' + word + '"', lit(word));
    }
    var a = text(depth - 1);
    return switch (random.nextInt(4)) {
      case 0 -> twin(a.java.toUpper(), "!toupper(%s)", a);
      case 1 -> twin(a.java.replace("1", "one"), "!subst(\"1\", \"one\", %s)", a);
      case 2 -> {
        var b = number(depth - 1);
        yield twin(a.java.toLower().paste(b.java, "."), "!tolower(%s) # %s # \".\"", a, b);
      }
      default -> {
        var list = numbers(depth - 1);
        yield twin(list.java.join(a.java), "!interleave(%s, %s)", list, a);
      }
    };
  }

  Twin<IntList> numbers(int depth) {
    if (depth == 0) {
      var a = number(0);
      return random.nextBoolean()
          ? twin(range(a.java.and(3)), "!range(!and(%s, 3))", a)
          : twin(list(INT, a.java, 2), "[%s, 2]<int>", a);
    }
    var source = numbers(depth - 1);
    String name = "x" + named++;
    List<Twin<?>> body = new ArrayList<>();
    return switch (random.nextInt(3)) {
      case 0 -> {
        IntList kept =
            source.java.filter(name, x -> with(name, x, body, () -> truth(depth - 1)).java);
        yield twin(kept, "!filter(" + name + ", %s, %s)", source, body.get(0));
      }
      case 1 -> {
        IntList mapped =
            source.java.map(name, x -> with(name, x, body, () -> number(depth - 1)).java.asInt());
        yield twin(mapped, "!foreach(" + name + ", %s, %s)", source, body.get(0));
      }
      default -> {
        var other = numbers(0);
        yield twin(source.java.concat(other.java), "!listconcat(%s, %s)", source, other);
      }
    };
  }

  private Twin<Int> fold(Twin<? extends Num> start, int depth) {
    var source = numbers(depth - 1);
    String sum = "s" + named;
    String name = "x" + named++;
    List<Twin<?>> body = new ArrayList<>();
    Int folded =
        source.java.fold(
            start.java.asInt(),
            sum,
            name,
            (total, x) -> total.add(with(name, x, body, () -> number(depth - 1)).java));
    String format = "!foldl(%s, %s, " + sum + ", " + name + ", !add(" + sum + ", %s))";
    return twin(folded, format, start, source, body.get(0));
  }

  /** Makes a lambda's body with its variable in scope, and keeps it in {@code made}. */
  private <T extends Twin<?>> T with(
      String name, Int variable, List<Twin<?>> made, Supplier<T> body) {
    variables.add(new Twin<>(name, variable));
    T result = body.get();
    variables.remove(variables.size() - 1);
    made.add(result);
    return result;
  }

  private static <T extends Expr> Twin<T> twin(T java, String format, Twin<?>... operands) {
    return new Twin<>(format.formatted(List.of(operands).stream().map(Twin::td).toArray()), java);
  }
}
