package dev.jtablegen.generate.conventions;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.types.ValueType;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The enum of types: the scalar numbers, what registers hold, and whatever a rule names. */
final class PassedTypes {
  private final ClassName name;
  private final JavaNames names = new JavaNames();
  private final Map<ValueType, String> constants = new LinkedHashMap<>();

  PassedTypes(ClassName name, Machine machine) {
    this.name = name;
    machine.types().all().stream()
        .filter(type -> !type.isVector() && (type.isInteger() || type.isFloat()))
        .sorted(Comparator.comparing(ValueType::isFloat).thenComparingInt(ValueType::bits))
        .forEach(this::constantOf);
    for (RegisterClass holder : machine.registers().classes()) {
      holder.traits().types().forEach(inMode -> inMode.forEach(this::constantOf));
    }
  }

  ClassName name() {
    return name;
  }

  CodeBlock of(ValueType type) {
    return CodeBlock.of("$T.$L", name, constantOf(type));
  }

  /** Call it last, when every rule has named its types. */
  TypeSpec build() {
    TypeSpec.Builder types =
        TypeSpec.enumBuilder(name).addModifiers(PUBLIC).addJavadoc("The types of values.\n");
    constants.forEach(
        (type, constant) ->
            types.addEnumConstant(
                constant, TypeSpec.anonymousClassBuilder("$L", type.bits()).build()));
    return types
        .addField(INT, "bits", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(INT, "bits")
                .addStatement("this.bits = bits")
                .build())
        .addMethod(
            publicMethod(INT, "bits", "Its size; of a scalable vector, the least.")
                .addStatement("return bits")
                .build())
        .build();
  }

  private String constantOf(ValueType type) {
    return constants.computeIfAbsent(
        type, key -> names.claim(JavaNames.identifier(type.name().toUpperCase(Locale.ROOT))));
  }
}
