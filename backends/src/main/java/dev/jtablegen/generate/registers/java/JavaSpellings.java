package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds the queries from registers to their names, and back. */
record JavaSpellings(GeneratedType type, Registers registers) {

  void add() {
    List<String> defNames = new ArrayList<>(List.of("NoRegister"));
    List<String> spellings = new ArrayList<>(List.of(""));
    for (Register register : registers.all()) {
      defNames.add(register.name());
      spellings.add(register.asmName());
    }
    List<DefRecord> alternatives = registers.otherSpellings();
    for (DefRecord alternative : alternatives) {
      spellings.add("");
      for (Register register : registers.all()) {
        spellings.add(register.asmName(alternative));
      }
    }
    type.holder("Names").table("OF_REGISTERS", defNames);
    GeneratedType tables = type.holder("Spellings");
    tables.table("TEXT", spellings);
    tables.table(
        "NEXT",
        "For each position in TEXT, the next that holds the same name, or 0.",
        nextEqual(spellings));
    PerfectHash.addIndexOf(tables, "first", spellings, "TEXT");

    type.query(STRING, "name", "A register's name in the description.", "register")
        .addStatement("return Names.OF_REGISTERS[register]");
    type.query(
            STRING,
            "asmName",
            "A register's name in assembly; it is empty for a tuple that was given none.",
            "register")
        .addStatement("return Spellings.TEXT[register]");
    if (!alternatives.isEmpty()) {
      type.query(
              STRING,
              "asmName",
              "A register's name in another spelling, or the one that this spelling falls back on.",
              "register",
              "altName")
          .addStatement("return Spellings.TEXT[altName * (REGISTER_COUNT + 1) + register]");
    }
    type.query(INT, "byAsmName", "The first register that has a name in assembly, in any spelling.")
        .addParameter(String.class, "name")
        .addStatement("return spelt(firstSpelling(name))");
    // The register classes walk these chains too.
    type.staticMethod(INT, "firstSpelling")
        .addParameter(String.class, "name")
        .addStatement("return $T.max(0, Spellings.first(name))", Math.class);
    type.staticMethod(INT, "nextSpelling", "spelling")
        .addStatement("return Spellings.NEXT[spelling]");
    type.staticMethod(INT, "spelt", "spelling")
        .addStatement("return spelling % (REGISTER_COUNT + 1)");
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
