package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.generate.registers.java.TableClass.method;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.machine.registers.DwarfNumbers;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;

/** Writes the Java for registers: classes of constants, and one of queries on them. */
public final class JavaRegisterInfo {
  private final Job job;
  private final Registers registers;
  private final TableClass type;

  private JavaRegisterInfo(Job job, Registers registers) {
    this.job = job;
    this.registers = registers;
    this.type =
        new TableClass(
            JavaClasses.utilityClass(TableClass.name(job, registers, "Registers").simpleName()),
            STATIC);
  }

  public static void write(Job job, Registers registers) {
    JavaRegisterInfo writer = new JavaRegisterInfo(job, registers);
    writer.constants();
    writer.queries();
    new JavaRegisterClass(job, registers).write();
    if (!registers.calleeSaved().isEmpty()) {
      JavaRegisterEnums.writeCalleeSaved(job, registers);
    }
  }

  /** A table by register id, in which no register has 0. */
  static int[] byRegister(Registers registers, ToIntFunction<Register> value) {
    int[] table = new int[registers.idLimit()];
    for (Register register : registers.all()) {
      table[register.id()] = value.applyAsInt(register);
    }
    return table;
  }

  private void constants() {
    constants(
        "Reg",
        "The number of each register.",
        "NONE",
        registers.all().stream().map(r -> r.name()).toList());
    constants(
        "SubReg",
        "The number of each sub-register index.",
        "NONE",
        registers.indices().stream().map(i -> i.name()).toList());
    if (registers.modes().count() > 1) {
      constants(
          "HwMode", "The number of each hardware mode.", "DEFAULT", registers.modes().others());
    }
    List<DefRecord> spellings = JavaSpellings.alternatives(registers);
    if (!spellings.isEmpty()) {
      constants(
          "AltName",
          "The number of each way to spell registers.",
          "DEFAULT",
          spellings.stream().map(DefRecord::name).toList());
    }
  }

  private void constants(String suffix, String doc, String zero, List<String> names) {
    ClassName name = TableClass.name(job, registers, suffix);
    JavaNames scope = new JavaNames(zero);
    List<FieldSpec> fields = new ArrayList<>(List.of(JavaClasses.constant(INT, zero, 0)));
    for (String member : names) {
      fields.add(
          JavaClasses.constant(INT, scope.claim(JavaNames.identifier(member)), fields.size()));
    }
    TypeSpec.Builder holder = JavaClasses.utilityClass(name.simpleName()).addJavadoc("$L\n", doc);
    for (TypeSpec part : JavaClasses.addConstants(holder, name, fields)) {
      JavaTypes.write(job, part, registers.target().def().location());
    }
    JavaTypes.write(job, holder.build(), registers.target().def().location());
  }

  private void queries() {
    type.spec.addJavadoc(
        """
        Queries on registers and sub-register indices, which are the numbers in {@link $T} and
        {@link $T}. A query that finds nothing returns 0. None allocates, though the first of its
        kind may unpack a table.
        """,
        TableClass.name(job, registers, "Reg"),
        TableClass.name(job, registers, "SubReg"));
    count("REGISTER_COUNT", "Registers are numbered from 1 to this.", registers.all().size());
    count(
        "INDEX_COUNT",
        "Sub-register indices are numbered from 1 to this.",
        registers.indices().size());
    count("UNIT_COUNT", "Units are numbered from 0 to one below this.", registers.units().count());
    new JavaSpellings(type, registers).add();
    properties();
    if (registers.dwarf().flavours() > 0) {
      dwarf();
    }
    new JavaStructure(type, registers).add();
    new JavaWalks(type, registers).add();
    new JavaIndices(type, registers).add();
    type.write(job, registers);
  }

  private void count(String name, String doc, int value) {
    type.spec.addField(JavaClasses.constant(INT, name, value, doc));
  }

  private void properties() {
    type.table("ENCODINGS", byRegister(registers, register -> register.traits().encoding()));
    type.addQuery(
        "What an instruction holds for a register; a tuple has that of its first part.",
        method(INT, "encoding", "register").addStatement("return ENCODINGS[register]"));

    BitSet allocatable = registers.allocatableRegisters();
    int models = registers.costModels();
    int[] costs = new int[registers.idLimit() * models];
    for (Register register : registers.all()) {
      for (int model = 0; model < models; model++) {
        costs[model * registers.idLimit() + register.id()] = register.traits().cost(model);
      }
    }
    type.holder("Allocation")
        .table("COSTS", costs)
        .table(
            "FLAGS",
            byRegister(
                registers,
                register ->
                    (allocatable.get(register.id()) ? 1 : 0)
                        | (register.traits().constant() ? 2 : 0)
                        | (register.traits().artificial() ? 4 : 0)));
    flag("isAllocatable", "Whether some allocatable class holds a register.", 1);
    flag("isConstant", "Whether a register always holds the same value.", 2);
    flag(
        "isArtificial",
        "Whether a register only stands for bits that have no name of their own.",
        4);
    type.addQuery(
        "The extra cost of using a register, under one of the target's cost models, from 0.",
        method(INT, "costPerUse", "register", "model")
            .addStatement("return Allocation.COSTS[model * (REGISTER_COUNT + 1) + register]"));
  }

  private void flag(String method, String doc, int bit) {
    type.addQuery(
        doc,
        method(BOOLEAN, method, "register")
            .addStatement("return (Allocation.FLAGS[register] & $L) != 0", bit));
  }

  private void dwarf() {
    int limit = registers.idLimit();
    int[] numbers = new int[registers.dwarf().flavours() * limit];
    Arrays.fill(numbers, DwarfNumbers.NONE);
    for (int flavour = 0; flavour < registers.dwarf().flavours(); flavour++) {
      for (Register register : registers.dwarf().numbered()) {
        numbers[flavour * limit + register.id()] =
            Math.max(DwarfNumbers.NONE, registers.dwarf().numberOf(register, flavour));
      }
    }
    type.holder("Dwarf").table("NUMBERS", numbers);
    type.addQuery(
        "A register's DWARF number in a flavour from 0 to "
            + (registers.dwarf().flavours() - 1)
            + ", or -1.",
        method(INT, "dwarfNumber", "register", "flavour")
            .addStatement("return Dwarf.NUMBERS[flavour * (REGISTER_COUNT + 1) + register]"));
  }
}
