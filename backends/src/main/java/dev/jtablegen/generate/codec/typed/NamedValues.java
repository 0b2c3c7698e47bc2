package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.LONG;
import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.ImmediateValues.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The type for the names of a kind: an enum if they are all its values, or else constants. */
final class NamedValues {
  private final ClassName type;
  private final ImmediateValues values;
  private final List<String> constants = new ArrayList<>();

  /** The constant that is printed for each value. */
  private final Map<Long, String> byValue = new LinkedHashMap<>();

  NamedValues(ClassName type, ImmediateValues values) {
    this.type = type;
    this.values = values;
    JavaNames names = new JavaNames("value");
    for (ImmediateValues.Name name : values.names()) {
      String constant = names.claim(JavaNames.identifier(name.text().toUpperCase(Locale.ROOT)));
      constants.add(constant);
      byValue.putIfAbsent(name.value(), constant);
    }
  }

  /** Whether the operands of a kind are of an enum. */
  static boolean isEnum(ImmediateValues values) {
    return values.spelling() == Spelling.NAME
        && values.names().size() <= RegisterFile.MAX_CONSTANTS;
  }

  ClassName type() {
    return type;
  }

  CodeBlock constant(long value) {
    return byValue.containsKey(value)
        ? CodeBlock.of("$T.$L", type, byValue.get(value))
        : CodeBlock.of("$T.of($L)", type, JavaText.number(value));
  }

  void addTo(GeneratedType outer) {
    if (isEnum(values)) {
      fillEnum(outer.nestedEnum(type.simpleName()).doc("The values of an operand."));
      return;
    }
    GeneratedType holder = outer.nestedUtility(type.simpleName());
    holder.doc(
        values.spelling() == Spelling.FLAGS
            ? "The flags of an operand, to be joined with {@code |}."
            : "The values of an operand that have names.");
    for (int i = 0; i < constants.size(); i++) {
      holder.constant(LONG, constants.get(i), values.names().get(i).value());
    }
  }

  private void fillEnum(GeneratedType named) {
    named.instanceField(LONG, "value");
    GeneratedMethod of =
        named
            .staticQuery(type, "of")
            .doc("The constant that has a {@link #value}.")
            .takes(LONG, "value");
    for (int i = 0; i < constants.size(); i++) {
      long value = values.names().get(i).value();
      String constant = constants.get(i);
      String first = requireNonNull(byValue.get(value));
      if (constant.equals(first)) {
        named.enumConstant(constant, CodeBlock.of("$L", JavaText.number(value)), "");
        of.returnsIf("value == " + JavaText.number(value), constant);
      } else {
        named.field(type, constant, first).addModifiers(PUBLIC);
      }
    }
    of.bind("isNone", JavaText.literal(" is no " + type.simpleName()))
        .code("throw new ${IllegalArgumentException}(value + ${isNone});");
    named.query(LONG, "value").doc("Its number, as a holder has it.").returns("value");
  }
}
