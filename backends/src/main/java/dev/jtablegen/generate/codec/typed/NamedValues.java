package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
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

  TypeSpec toType() {
    return isEnum(values) ? toEnum() : toConstants();
  }

  private TypeSpec toConstants() {
    TypeSpec.Builder holder =
        JavaClasses.utilityClass(type.simpleName())
            .addModifiers(STATIC)
            .addJavadoc(
                values.spelling() == Spelling.FLAGS
                    ? "The flags of an operand, to be joined with {@code |}.\n"
                    : "The values of an operand that have names.\n");
    for (int i = 0; i < constants.size(); i++) {
      holder.addField(JavaClasses.constant(LONG, constants.get(i), values.names().get(i).value()));
    }
    return holder.build();
  }

  private TypeSpec toEnum() {
    TypeSpec.Builder named =
        TypeSpec.enumBuilder(type).addJavadoc("The values of an operand.\n").addModifiers(PUBLIC);
    MethodSpec.Builder of =
        publicStatic(type, "of", "The constant that has a {@link #value}.")
            .addParameter(LONG, "value");
    for (int i = 0; i < constants.size(); i++) {
      long value = values.names().get(i).value();
      String constant = constants.get(i);
      String first = requireNonNull(byValue.get(value));
      if (constant.equals(first)) {
        String number = JavaText.number(value);
        named.addEnumConstant(constant, TypeSpec.anonymousClassBuilder("$L", number).build());
        of.addCode("if (value == $L) {\n  return $L;\n}\n", number, constant);
      } else {
        named.addField(
            FieldSpec.builder(type, constant, PUBLIC, STATIC, FINAL)
                .initializer("$L", first)
                .build());
      }
    }
    of.addStatement(
        "throw new $T(value + $L)",
        IllegalArgumentException.class,
        JavaText.literal(" is no " + type.simpleName()));
    return named
        .addField(LONG, "value", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(LONG, "value")
                .addStatement("this.value = value")
                .build())
        .addMethod(of.build())
        .addMethod(
            publicMethod(LONG, "value", "Its number, as a holder has it.")
                .addStatement("return value")
                .build())
        .build();
  }
}
