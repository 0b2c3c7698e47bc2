package dev.jtablegen.emit.rules;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.ValueGaps;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The methods that tell whether a number fits a kind of operand, each made on first use. */
public final class FitMethods {
  private final Members members;
  private final Map<OperandKind, GeneratedMethod> methods = new HashMap<>();

  public FitMethods(Members members) {
    this.members = members;
  }

  /** A call for a kind that states its values, or else has a plain width. */
  public CodeBlock test(OperandKind kind, CodeBlock number) {
    return methods.computeIfAbsent(kind, this::declare).call(number);
  }

  private GeneratedMethod declare(OperandKind kind) {
    String name = members.methodName("fits" + JavaNames.upperCamel(kind.name()));
    int width = kind.plainWidth().orElse(Long.SIZE);
    String plain = width < Long.SIZE ? between(-1L << (width - 1), ~(-1L << width)) : "true";
    GeneratedMethod method =
        members.owner.helper(TypeName.BOOLEAN, name).takes(long.class, "number");
    method.returns(kind.values().map(FitMethods::allows).orElse(plain));
    return method;
  }

  private static String allows(ImmediateValues values) {
    List<String> terms = new ArrayList<>(List.of(between(values.min(), values.max())));
    if (values.scale() > 1) {
      terms.add("(number & " + JavaText.number(values.scale() - 1) + ") == 0");
    }
    terms.addAll(ValueGaps.avoided(values, "number", FitMethods::isAmong));
    return String.join(" && ", terms);
  }

  private static String between(long min, long max) {
    return "number >= " + JavaText.number(min) + " && number <= " + JavaText.number(max);
  }

  /** It is split in halves, as javac runs out of stack on a long chain of operators. */
  private static String isAmong(List<Long> values) {
    int half = values.size() / 2;
    return half > 8
        ? "("
            + isAmong(values.subList(0, half))
            + " || "
            + isAmong(values.subList(half, values.size()))
            + ")"
        : values.stream()
            .map(value -> "number == " + JavaText.number(value))
            .collect(joining(" || ", "(", ")"));
  }
}
