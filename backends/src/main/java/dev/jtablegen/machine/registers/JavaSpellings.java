package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Adds the queries from registers to their names, and back. */
final class JavaSpellings {
  private static final String PLAIN = "NoRegAltName";

  private final JavaType type;
  private final RegisterInfo info;

  JavaSpellings(JavaType type, RegisterInfo info) {
    this.type = type;
    this.info = info;
  }

  /** The ways to spell registers besides their {@code AsmName}. */
  static List<DefRecord> alternatives(RegisterInfo info) {
    return info.records.instancesOf("RegAltNameIndex").stream()
        .filter(def -> !def.name().equals(PLAIN))
        .toList();
  }

  void add() {
    List<String> defNames = new ArrayList<>(List.of("NoRegister"));
    List<String> spellings = new ArrayList<>(List.of(""));
    for (Register register : info.graph.registers) {
      defNames.add(register.name);
      spellings.add(register.asmName);
    }
    List<DefRecord> alternatives = alternatives(info);
    for (DefRecord alternative : alternatives) {
      spellings.add("");
      for (Register register : info.graph.registers) {
        spellings.add(spell(register, alternative));
      }
    }
    type.lazily("Names", tables -> tables.table("OF_REGISTERS", defNames));
    type.lazily(
        "Spellings",
        tables -> {
          tables.table("TEXT", spellings);
          tables.table(
              "NEXT",
              "For each position in TEXT, the next that holds the same name, or 0.",
              nextEqual(spellings));
          PerfectHash.addIndexOf(
              tables.spec, tables.data, "first", spellings, CodeBlock.of("TEXT[index]"));
        });

    type.query(
        JavaType.STRING,
        "name(register)",
        "A register's name in the description.",
        "return Names.OF_REGISTERS[register];");
    type.query(
        JavaType.STRING,
        "asmName(register)",
        "A register's name in assembly; it is empty for a tuple that was given none.",
        "return Spellings.TEXT[register];");
    if (!alternatives.isEmpty()) {
      type.query(
          JavaType.STRING,
          "asmName(register, altName)",
          "A register's name in another spelling, or the one that this spelling falls back on.",
          "return Spellings.TEXT[altName * (REGISTER_COUNT + 1) + register];");
    }
    type.query(
        INT,
        "byAsmName(String name)",
        "The first register that has a name in assembly, in any spelling.",
        "return spelt(firstSpelling(name));");
    // The register classes walk these chains too.
    shared("firstSpelling(String name)", "return $T.max(0, Spellings.first(name));", Math.class);
    shared("nextSpelling(spelling)", "return Spellings.NEXT[spelling];");
    shared("spelt(spelling)", "return spelling % (REGISTER_COUNT + 1);");
  }

  private void shared(String signature, String body, Object... arguments) {
    type.spec.addMethod(
        JavaType.method(INT, signature, body, arguments).addModifiers(STATIC).build());
  }

  private static String spell(Register register, DefRecord spelling) {
    if (register.isTuple) {
      return register.asmName;
    }
    List<DefRecord> given = register.origin.getDefs("RegAltNameIndices");
    List<String> names = register.origin.getStrings("AltNames");
    Set<DefRecord> tried = new HashSet<>();
    for (Optional<DefRecord> next = Optional.of(spelling);
        next.isPresent() && tried.add(next.get());
        next = next.get().findDef("FallbackRegAltNameIndex")) {
      int position = given.indexOf(next.get());
      if (position >= names.size()) {
        throw RegisterProblem.ALT_NAME_MISSING.thrownAt(
            register.origin, register.name, next.get().name());
      } else if (position >= 0 && !names.get(position).isEmpty()) {
        return names.get(position);
      }
    }
    return register.asmName;
  }

  /** For each string, the position of the next that equals it, or 0. */
  private static int[] nextEqual(List<String> strings) {
    int[] next = new int[strings.size()];
    Map<String, Integer> following = new HashMap<>();
    for (int i = next.length - 1; i > 0; i--) {
      next[i] = strings.get(i).isEmpty() ? 0 : following.getOrDefault(strings.get(i), 0);
      following.put(strings.get(i), i);
    }
    return next;
  }
}
