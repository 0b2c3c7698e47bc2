package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedType;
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

  void addTo(GeneratedType outer, RegisterNames names) {
    GeneratedType file =
        outer.nestedEnum(type.simpleName()).doc("A file of registers, each under all its names.");
    Set<String> spelt = new HashSet<>(constants.values());
    for (Register register : registers) {
      String constant = requireNonNull(constants.get(register));
      file.enumConstant(
          constant, CodeBlock.of("$L, $L", register.traits().encoding(), register.id()), "");
      for (String name : names.all(register)) {
        String bare = SIGIL.matcher(name).replaceFirst("");
        String other = JavaNames.identifier(bare.toUpperCase(Locale.ROOT));
        if (!register.isTuple() && spelt.size() < 2 * MAX_CONSTANTS && spelt.add(other)) {
          file.field(type, fields.claim(other), constant).addModifiers(PUBLIC);
        }
      }
    }
    addNumbers(file);
  }

  private void addNumbers(GeneratedType file) {
    file.bind("file", type)
        .bind("limit", registers.stream().mapToInt(Register::id).max().orElse(0) + 1)
        .bind("isOutside", JavaText.literal(" is not in " + type.simpleName()));
    file.field(ArrayTypeName.of(type), "BY_NUMBER", file.fill("new ${file}[${limit}]"))
        .addModifiers(PRIVATE);
    file.spec.addStaticBlock(
        file.fill("for (${file} each : values()) {\n  BY_NUMBER[each.number] = each;\n}\n"));
    file.constructor().keeps(INT, "encoding").keeps(INT, "number");
    file.staticQuery(type, "of")
        .doc("The register of this file that has a {@link #number}.")
        .takes(LONG, "number")
        .code(
            """
            if (number < 0 || number >= BY_NUMBER.length || BY_NUMBER[(int) number] == null) {
              throw new ${IllegalArgumentException}("register " + number + ${isOutside});
            }
            return BY_NUMBER[(int) number];
            """);
    file.query(INT, "encoding").doc("What the hardware calls it.").returns("encoding");
    file.query(INT, "number")
        .doc("Its number among all registers, as a holder has it.")
        .returns("number");
  }
}
