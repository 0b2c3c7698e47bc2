package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static java.util.Comparator.comparingInt;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.assembly.RegisterNames;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The enum for some register classes. Classes that share a register are in one file, so that each
 * register has one constant.
 */
final class RegisterFile {
  /** The initialiser of an enum with many more would pass the size limit of a method. */
  static final int MAX_CONSTANTS = 1_500;

  /** The sign with which some assembly starts a register, as in $sp and %eax. */
  private static final Pattern SIGIL = Pattern.compile("^[$%]");

  private final ClassName type;
  private final List<Register> registers;
  private final Map<Register, String> constants = new HashMap<>();
  private final JavaNames fields = new JavaNames("encoding", "number", "BY_NUMBER");

  /** The type is named after the largest class. */
  private RegisterFile(ClassName outer, JavaNames types, List<RegisterClass> classes) {
    RegisterClass largest = Collections.max(classes, comparingInt(it -> it.members().size()));
    type = outer.nestedClass(types.claim(JavaNames.upperCamel(largest.name())));
    registers =
        classes.stream()
            .flatMap(it -> it.members().stream())
            .distinct()
            .sorted(
                comparingInt((Register it) -> it.traits().encoding())
                    .thenComparingInt(Register::id))
            .toList();
    for (Register register : registers) {
      constants.put(register, fields.claim(JavaNames.identifier(register.name())));
    }
  }

  /** The file of each class, unless it is too large for an enum. */
  static Map<RegisterClass, RegisterFile> of(
      Collection<RegisterClass> classes, ClassName outer, JavaNames types) {
    List<List<RegisterClass>> groups = new ArrayList<>();
    for (RegisterClass each : classes) {
      List<RegisterClass> merged = new ArrayList<>(List.of(each));
      for (Iterator<List<RegisterClass>> it = groups.iterator(); it.hasNext(); ) {
        List<RegisterClass> group = it.next();
        if (group.stream().anyMatch(other -> other.members().stream().anyMatch(each::contains))) {
          merged.addAll(group);
          it.remove();
        }
      }
      merged.sort(comparingInt(RegisterClass::id));
      groups.add(merged);
    }
    groups.sort(comparingInt(group -> group.get(0).id()));
    Map<RegisterClass, RegisterFile> files = new LinkedHashMap<>();
    for (List<RegisterClass> group : groups) {
      RegisterFile file = new RegisterFile(outer, types, group);
      if (file.registers.size() <= MAX_CONSTANTS) {
        group.forEach(each -> files.put(each, file));
      }
    }
    return files;
  }

  ClassName type() {
    return type;
  }

  List<Register> registers() {
    return registers;
  }

  CodeBlock constant(Register register) {
    return constants.containsKey(register)
        ? CodeBlock.of("$T.$L", type, constants.get(register))
        : CodeBlock.of("$T.of($L)", type, register.id());
  }

  TypeSpec toEnum(RegisterNames names) {
    TypeSpec.Builder file =
        TypeSpec.enumBuilder(type)
            .addJavadoc("A file of registers, each under all its names.\n")
            .addModifiers(PUBLIC);
    Set<String> spelt = new HashSet<>(constants.values());
    for (Register register : registers) {
      String constant = constants.get(register);
      file.addEnumConstant(
          constant,
          TypeSpec.anonymousClassBuilder("$L, $L", register.traits().encoding(), register.id())
              .build());
      for (String name : names.all(register)) {
        String bare = SIGIL.matcher(name).replaceFirst("");
        String other = JavaNames.identifier(bare.toUpperCase(Locale.ROOT));
        if (!register.isTuple() && spelt.size() < 2 * MAX_CONSTANTS && spelt.add(other)) {
          file.addField(
              FieldSpec.builder(type, fields.claim(other), PUBLIC, STATIC, FINAL)
                  .initializer("$L", constant)
                  .build());
        }
      }
    }
    addNumbers(file);
    return file.build();
  }

  private void addNumbers(TypeSpec.Builder file) {
    int limit = registers.stream().mapToInt(Register::id).max().orElse(0) + 1;
    file.addField(
            FieldSpec.builder(ArrayTypeName.of(type), "BY_NUMBER", PRIVATE, STATIC, FINAL)
                .initializer("new $T[$L]", type, limit)
                .build())
        .addStaticBlock(
            CodeBlock.of(
                """
                for ($T each : values()) {
                  BY_NUMBER[each.number] = each;
                }
                """,
                type))
        .addField(INT, "encoding", PRIVATE, FINAL)
        .addField(INT, "number", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(INT, "encoding")
                .addParameter(INT, "number")
                .addStatement("this.encoding = encoding")
                .addStatement("this.number = number")
                .build())
        .addMethod(
            publicStatic(type, "of", "The register of this file that has a {@link #number}.")
                .addParameter(LONG, "number")
                .addCode(
                    """
                    if (number < 0 || number >= BY_NUMBER.length || BY_NUMBER[(int) number] == null) {
                      throw new $T("register " + number + $L);
                    }
                    return BY_NUMBER[(int) number];
                    """,
                    IllegalArgumentException.class,
                    JavaText.literal(" is not in " + type.simpleName()))
                .build())
        .addMethod(
            publicMethod(INT, "encoding", "What the hardware calls it.")
                .addStatement("return encoding")
                .build())
        .addMethod(
            publicMethod(INT, "number", "Its number among all registers, as a holder has it.")
                .addStatement("return number")
                .build());
  }
}
