package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.GeneratedType.STRING;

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
    tables
        .table("TEXT", spellings)
        .table("NEXT", nextEqual(spellings))
        .holds("For each position in TEXT, the next that holds the same name, or 0.");
    PerfectHash.addIndexOf(tables, "first", spellings, "TEXT");

    type.query(STRING, "name", "register")
        .doc("A register's name in the description.")
        .returns("Names.OF_REGISTERS[register]");
    type.query(STRING, "asmName", "register")
        .doc("A register's name in assembly; it is empty for a tuple that was given none.")
        .returns("Spellings.TEXT[register]");
    if (!alternatives.isEmpty()) {
      type.query(STRING, "asmName", "register", "altName")
          .doc(
              "A register's name in another spelling, or the one that this spelling falls back on.")
          .returns("Spellings.TEXT[altName * (REGISTER_COUNT + 1) + register]");
    }
    type.query(INT, "byAsmName")
        .doc("The first register that has a name in assembly, in any spelling.")
        .takes(String.class, "name")
        .returns("spelt(firstSpelling(name))");
    // The register classes walk these chains too.
    type.staticMethod(INT, "firstSpelling")
        .takes(String.class, "name")
        .returns("${Math}.max(0, Spellings.first(name))");
    type.staticMethod(INT, "nextSpelling", "spelling").returns("Spellings.NEXT[spelling]");
    type.staticMethod(INT, "spelt", "spelling").returns("spelling % (REGISTER_COUNT + 1)");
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
