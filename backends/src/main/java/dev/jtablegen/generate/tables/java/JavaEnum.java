package dev.jtablegen.generate.tables.java;

import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.tables.model.Enumeration;
import java.util.stream.LongStream;

/** An enum in Java: a Java enum, or a class of constants if it is too large for one. */
record JavaEnum(ClassName name, Enumeration enumeration) {
  boolean isJavaEnum() {
    return !enumeration.entries().isEmpty()
        && enumeration.entries().size() <= JavaClasses.MAX_ENUM_CONSTANTS;
  }

  TypeName valueType() {
    return enumeration.fitsInt() && !enumeration.type().exceedsInt() ? TypeName.INT : TypeName.LONG;
  }

  GeneratedType type() {
    JavaNames names = JavaNames.ofFields(emptyEnum().build());
    GeneratedType type = isJavaEnum() ? emptyEnum() : GeneratedType.utility(name);
    for (Enumeration.Entry entry : enumeration.entries()) {
      String constant = names.claim(JavaNames.identifier(entry.name()));
      if (isJavaEnum()) {
        type.enumConstant(constant, CodeBlock.of("$L", JavaText.number(entry.value())), "");
      } else {
        type.constant(valueType(), constant, entry.value());
      }
    }
    return type.doc("The enum " + JavaText.comment(enumeration.name()) + ".");
  }

  private GeneratedType emptyEnum() {
    GeneratedType type = GeneratedType.enumeration(name);
    type.field(ArrayTypeName.of(name), "all", "values()").addModifiers(PRIVATE);
    type.instanceField(valueType(), "value");
    type.query(valueType(), "value")
        .doc("The number that stands for this constant.")
        .returns("value");
    LongStream values = enumeration.entries().stream().mapToLong(Enumeration.Entry::value);
    type.staticQuery(name, "forValue")
        .doc("The first constant with this number, or {@code null}.")
        .takes(valueType(), "value")
        .code(JavaSigns.undoExtension("value", enumeration.width(), values))
        .code(
            """
            for (${Self} constant : all) {
              if (constant.value == value) {
                return constant;
              }
            }
            return null;
            """);
    return type;
  }
}
