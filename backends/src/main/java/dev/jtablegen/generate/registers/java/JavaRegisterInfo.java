package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.registers.DwarfNumbers;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.model.DefRecord;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/** Writes the Java for registers: classes of constants, and one of queries on them. */
public record JavaRegisterInfo(Job job, Registers registers) {
  public void write() {
    constants();
    GeneratedType queries = GeneratedType.utility(TargetTypes.ofRegisters(job, "Registers"));
    addQueries(queries);
    queries.write(job);
    GeneratedType classes = GeneratedType.finalClass(TargetTypes.ofRegisters(job, "RegisterClass"));
    new JavaRegisterClass(classes, registers, queries.name).add();
    classes.write(job);
    if (!registers.calleeSaved().isEmpty()) {
      JavaRegisterEnums.writeCalleeSaved(job, registers);
    }
  }

  private void constants() {
    constants("Reg", "register", "NONE", registers.all().stream().map(Register::name));
    constants(
        "SubReg",
        "sub-register index",
        "NONE",
        registers.indices().stream().map(SubRegIndex::name));
    if (registers.modes().count() > 1) {
      constants("HwMode", "hardware mode", "DEFAULT", registers.modes().others().stream());
    }
    if (!registers.otherSpellings().isEmpty()) {
      Stream<String> names = registers.otherSpellings().stream().map(DefRecord::name);
      constants("AltName", "way to spell registers", "DEFAULT", names);
    }
  }

  private void constants(String suffix, String noun, String zero, Stream<String> names) {
    GeneratedType type = GeneratedType.utility(TargetTypes.ofRegisters(job, suffix));
    JavaNames scope = new JavaNames();
    int number = 0;
    for (String name : Stream.concat(Stream.of(zero), names).toList()) {
      type.constant(INT, scope.claim(JavaNames.identifier(name)), number++);
    }
    type.doc("The number of each " + noun + ".").write(job);
  }

  private void addQueries(GeneratedType type) {
    type.spec.addJavadoc(
        """
        Queries on registers and sub-register indices, which are the numbers in {@link $T} and
        {@link $T}. A query that finds nothing returns 0. None allocates, though the first of its
        kind may unpack a table.
        """,
        TargetTypes.ofRegisters(job, "Reg"),
        TargetTypes.ofRegisters(job, "SubReg"));
    type.count("REGISTER_COUNT", "Registers are numbered from 1 to this.", registers.all().size());
    type.count(
        "INDEX_COUNT",
        "Sub-register indices are numbered from 1 to this.",
        registers.indices().size());
    type.count(
        "UNIT_COUNT", "Units are numbered from 0 to one below this.", registers.units().count());
    new JavaSpellings(type, registers).add();
    properties(type);
    if (registers.dwarf().flavours() > 0) {
      dwarf(type);
    }
    new JavaStructure(type, registers).add();
    new JavaWalks(type, registers).add();
    new JavaIndices(type, registers).add();
  }

  private void properties(GeneratedType type) {
    type.table("ENCODINGS", registers.byRegister(register -> register.traits().encoding()));
    type.query(INT, "encoding", "register")
        .doc("What an instruction holds for a register; a tuple has that of its first part.")
        .returns("ENCODINGS[register]");

    BitSet allocatable = registers.allocatableRegisters();
    int[] flags = registers.byRegister(register -> flagsOf(register, allocatable));
    type.holder("Allocation").table("COSTS", registers.costs()).table("FLAGS", flags);
    type.query(BOOLEAN, "isAllocatable", "register")
        .doc("Whether some allocatable class holds a register.")
        .returns("(Allocation.FLAGS[register] & 1) != 0");
    type.query(BOOLEAN, "isConstant", "register")
        .doc("Whether a register always holds the same value.")
        .returns("(Allocation.FLAGS[register] & 2) != 0");
    type.query(BOOLEAN, "isArtificial", "register")
        .doc("Whether a register only stands for bits that have no name of their own.")
        .returns("(Allocation.FLAGS[register] & 4) != 0");
    type.query(INT, "costPerUse", "register", "model")
        .doc("The extra cost of using a register, under one of the target's cost models, from 0.")
        .returns("Allocation.COSTS[model * (REGISTER_COUNT + 1) + register]");
  }

  private static int flagsOf(Register register, BitSet allocatable) {
    return (allocatable.get(register.id()) ? 1 : 0)
        | (register.traits().constant() ? 2 : 0)
        | (register.traits().artificial() ? 4 : 0);
  }

  private void dwarf(GeneratedType type) {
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
    int last = registers.dwarf().flavours() - 1;
    type.query(INT, "dwarfNumber", "register", "flavour")
        .doc("A register's DWARF number in a flavour from 0 to " + last + ", or -1.")
        .returns("Dwarf.NUMBERS[flavour * (REGISTER_COUNT + 1) + register]");
  }
}
