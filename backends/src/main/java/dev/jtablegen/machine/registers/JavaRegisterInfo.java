package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;

/** Writes the Java for registers: classes of constants, and one of queries on them. */
final class JavaRegisterInfo {
  private final Job job;
  private final RegisterInfo info;
  private final JavaType type;

  private JavaRegisterInfo(Job job, RegisterInfo info) {
    this.job = job;
    this.info = info;
    this.type =
        new JavaType(
            JavaClasses.utilityClass(JavaType.name(job, info, "Registers").simpleName()), STATIC);
  }

  static void write(Job job, RegisterInfo info) {
    JavaRegisterInfo writer = new JavaRegisterInfo(job, info);
    writer.constants();
    writer.queries();
    new JavaRegisterClass(job, info).write();
    if (!info.calleeSaved.isEmpty()) {
      JavaRegisterEnums.writeCalleeSaved(job, info);
    }
  }

  /** A table by register id, in which no register has 0. */
  static int[] byRegister(RegisterInfo info, ToIntFunction<Register> value) {
    int[] table = new int[info.graph.idLimit()];
    for (Register register : info.graph.registers) {
      table[register.id] = value.applyAsInt(register);
    }
    return table;
  }

  private void constants() {
    constants(
        "Reg",
        "The number of each register.",
        "NONE",
        info.graph.registers.stream().map(r -> r.name).toList());
    constants(
        "SubReg",
        "The number of each sub-register index.",
        "NONE",
        info.indices.all().stream().map(i -> i.name).toList());
    if (info.modes.count() > 1) {
      constants("HwMode", "The number of each hardware mode.", "DEFAULT", info.modes.others());
    }
    List<DefRecord> spellings = JavaSpellings.alternatives(info);
    if (!spellings.isEmpty()) {
      constants(
          "AltName",
          "The number of each way to spell registers.",
          "DEFAULT",
          spellings.stream().map(DefRecord::name).toList());
    }
  }

  private void constants(String suffix, String doc, String zero, List<String> names) {
    ClassName name = JavaType.name(job, info, suffix);
    JavaNames scope = new JavaNames(zero);
    List<FieldSpec> fields = new ArrayList<>(List.of(JavaClasses.constant(INT, zero, 0)));
    for (String member : names) {
      fields.add(
          JavaClasses.constant(INT, scope.claim(JavaNames.identifier(member)), fields.size()));
    }
    TypeSpec.Builder holder = JavaClasses.utilityClass(name.simpleName()).addJavadoc("$L\n", doc);
    for (TypeSpec part : JavaClasses.addConstants(holder, name, fields)) {
      JavaTypes.write(job, part, info.target.location());
    }
    JavaTypes.write(job, holder.build(), info.target.location());
  }

  private void queries() {
    type.spec.addJavadoc(
        """
        Queries on registers and sub-register indices, which are the numbers in {@link $T} and
        {@link $T}. A query that finds nothing returns 0. None allocates, though the first of its
        kind may unpack a table.
        """,
        JavaType.name(job, info, "Reg"),
        JavaType.name(job, info, "SubReg"));
    count("REGISTER_COUNT", "Registers are numbered from 1 to this.", info.graph.registers.size());
    count(
        "INDEX_COUNT",
        "Sub-register indices are numbered from 1 to this.",
        info.indices.all().size());
    count("UNIT_COUNT", "Units are numbered from 0 to one below this.", info.graph.units.count());
    new JavaSpellings(type, info).add();
    properties();
    if (info.dwarf.flavours > 0) {
      dwarf();
    }
    new JavaStructure(type, info).add();
    new JavaWalks(type, info).add();
    new JavaIndices(type, info).add();
    JavaTypes.write(job, type.spec.build(), info.target.location());
  }

  private void count(String name, String doc, int value) {
    type.spec.addField(JavaClasses.constant(INT, name, value, doc));
  }

  private void properties() {
    type.table("ENCODINGS", byRegister(info, register -> register.traits.encoding()));
    type.query(
        INT,
        "encoding(register)",
        "What an instruction holds for a register; a tuple has that of its first part.",
        "return ENCODINGS[register];");

    BitSet allocatable = info.allocatableRegisters();
    int models = info.costModels();
    int[] costs = new int[info.graph.idLimit() * models];
    for (Register register : info.graph.registers) {
      for (int model = 0; model < models; model++) {
        costs[model * info.graph.idLimit() + register.id] = register.traits.cost(model);
      }
    }
    type.lazily(
        "Allocation",
        tables -> {
          tables.table("COSTS", costs);
          tables.table(
              "FLAGS",
              byRegister(
                  info,
                  register ->
                      (allocatable.get(register.id) ? 1 : 0)
                          | (register.traits.constant() ? 2 : 0)
                          | (register.traits.artificial() ? 4 : 0)));
        });
    flag("isAllocatable", "Whether some allocatable class holds a register.", 1);
    flag("isConstant", "Whether a register always holds the same value.", 2);
    flag(
        "isArtificial",
        "Whether a register only stands for bits that have no name of their own.",
        4);
    type.query(
        INT,
        "costPerUse(register, model)",
        "The extra cost of using a register, under one of the target's cost models, from 0.",
        "return Allocation.COSTS[model * (REGISTER_COUNT + 1) + register];");
  }

  private void flag(String method, String doc, int bit) {
    type.query(
        BOOLEAN, method + "(register)", doc, "return (Allocation.FLAGS[register] & $L) != 0;", bit);
  }

  private void dwarf() {
    int limit = info.graph.idLimit();
    int[] numbers = new int[info.dwarf.flavours * limit];
    Arrays.fill(numbers, DwarfNumbers.NONE);
    for (int flavour = 0; flavour < info.dwarf.flavours; flavour++) {
      for (Register register : info.dwarf.numbered) {
        numbers[flavour * limit + register.id] =
            Math.max(DwarfNumbers.NONE, info.dwarf.numberOf(register, flavour));
      }
    }
    type.lazily("Dwarf", tables -> tables.table("NUMBERS", numbers));
    type.query(
        INT,
        "dwarfNumber(register, flavour)",
        "A register's DWARF number in a flavour from 0 to "
            + (info.dwarf.flavours - 1)
            + ", or -1.",
        "return Dwarf.NUMBERS[flavour * (REGISTER_COUNT + 1) + register];");
  }
}
