package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaMembers.privateField;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.tables.model.Enumeration;
import java.util.ArrayList;
import java.util.List;

/** An enum in Java: a Java enum, or a class of constants if it is too large for one. */
record JavaEnum(ClassName name, Enumeration enumeration) {
  boolean isJavaEnum() {
    return !enumeration.entries().isEmpty()
        && enumeration.entries().size() <= JavaClasses.MAX_ENUM_CONSTANTS;
  }

  TypeName valueType() {
    return enumeration.fitsInt() && !enumeration.type().exceedsInt() ? TypeName.INT : TypeName.LONG;
  }

  List<TypeSpec> types() {
    JavaNames names = JavaNames.ofFields(emptyEnum().build());
    List<FieldSpec> constants = new ArrayList<>();
    TypeSpec.Builder type =
        isJavaEnum() ? emptyEnum() : JavaClasses.utilityClass(name.simpleName());
    type.addJavadoc("The enum $L.\n", JavaText.comment(enumeration.name()));
    for (Enumeration.Entry entry : enumeration.entries()) {
      String constant = names.claim(JavaNames.identifier(entry.name()));
      if (isJavaEnum()) {
        type.addEnumConstant(
            constant, TypeSpec.anonymousClassBuilder("$L", JavaText.number(entry.value())).build());
      } else {
        constants.add(JavaClasses.constant(valueType(), constant, entry.value()));
      }
    }
    List<TypeSpec> types = new ArrayList<>(JavaClasses.addConstants(type, name, constants));
    types.add(type.build());
    return types;
  }

  private TypeSpec.Builder emptyEnum() {
    return TypeSpec.enumBuilder(name)
        .addModifiers(PUBLIC)
        .addField(privateField(ArrayTypeName.of(name), "all", "values()"))
        .addField(valueType(), "value", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(valueType(), "value")
                .addStatement("this.value = value")
                .build())
        .addMethod(
            publicMethod(valueType(), "value", "The number that stands for this constant.")
                .addStatement("return value")
                .build())
        .addMethod(
            publicStatic(name, "forValue", "The first constant with this number, or {@code null}.")
                .addParameter(valueType(), "value")
                .addCode(
                    JavaSigns.undoExtension(
                        "value",
                        enumeration.width(),
                        enumeration.entries().stream().mapToLong(Enumeration.Entry::value)))
                .beginControlFlow("for ($T constant : all)", name)
                .beginControlFlow("if (constant.value == value)")
                .addStatement("return constant")
                .endControlFlow()
                .endControlFlow()
                .addStatement("return null")
                .build());
  }
}
