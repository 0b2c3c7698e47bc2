package dev.jtablegen.generate.conventions;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.types.ValueType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The enum of types: the scalar numbers, what registers hold, and whatever a rule names. */
final class PassedTypes {
  private final GeneratedType types;
  private final JavaNames names = new JavaNames();
  private final Map<ValueType, String> constants = new HashMap<>();

  PassedTypes(GeneratedType owner, Machine machine) {
    types = owner.nestedEnum("Type").doc("The types of values.");
    types.instanceField(INT, "bits");
    types.query(INT, "bits").doc("Its size; of a scalable vector, the least.").returns("bits");
    machine.types().all().stream()
        .filter(type -> !type.isVector() && (type.isInteger() || type.isFloat()))
        .sorted(Comparator.comparing(ValueType::isFloat).thenComparingInt(ValueType::bits))
        .forEach(this::constantOf);
    for (RegisterClass holder : machine.registers().classes()) {
      holder.traits().types().forEach(inMode -> inMode.forEach(this::constantOf));
    }
  }

  CodeBlock of(ValueType type) {
    return CodeBlock.of("$T.$L", types.name, constantOf(type));
  }

  private String constantOf(ValueType type) {
    return constants.computeIfAbsent(type, this::declare);
  }

  private String declare(ValueType type) {
    String constant = names.claim(JavaNames.identifier(type.name().toUpperCase(Locale.ROOT)));
    types.enumConstant(constant, CodeBlock.of("$L", type.bits()), "");
    return constant;
  }
}
