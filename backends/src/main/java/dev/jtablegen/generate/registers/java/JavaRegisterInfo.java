package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.FieldSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.registers.DwarfNumbers;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the Java for registers: classes of constants, and one of queries on them. */
public final class JavaRegisterInfo {
  private final Job job;
  private final Registers registers;
  private final GeneratedType type;

  private JavaRegisterInfo(Job job, Registers registers) {
    this.job = job;
    this.registers = registers;
    this.type = GeneratedType.utility(TargetTypes.ofRegisters(job, "Registers"));
  }

  public static void write(Job job, Registers registers) {
    JavaRegisterInfo writer = new JavaRegisterInfo(job, registers);
    writer.constants();
    writer.queries();
    new JavaRegisterClass(job, registers).write(job);
    if (!registers.calleeSaved().isEmpty()) {
      JavaRegisterEnums.writeCalleeSaved(job, registers);
    }
  }

  private void constants() {
    constants(
        "Reg",
        "The number of each register.",
        "NONE",
        registers.all().stream().map(Register::name));
    constants(
        "SubReg",
        "The number of each sub-register index.",
        "NONE",
        registers.indices().stream().map(SubRegIndex::name));
    if (registers.modes().count() > 1) {
      constants(
          "HwMode",
          "The number of each hardware mode.",
          "DEFAULT",
          registers.modes().others().stream());
    }
    List<DefRecord> spellings = registers.otherSpellings();
    if (!spellings.isEmpty()) {
      constants(
          "AltName",
          "The number of each way to spell registers.",
          "DEFAULT",
          spellings.stream().map(DefRecord::name));
    }
  }

  private void constants(String suffix, String doc, String zero, Stream<String> names) {
    JavaNames scope = new JavaNames(zero);
    List<FieldSpec> fields = new ArrayList<>(List.of(JavaClasses.constant(INT, zero, 0)));
    for (String member : names.toList()) {
      fields.add(
          JavaClasses.constant(INT, scope.claim(JavaNames.identifier(member)), fields.size()));
    }
    GeneratedType.utility(TargetTypes.ofRegisters(job, suffix))
        .describe(doc)
        .constants(fields)
        .write(job);
  }

  private void queries() {
    type.spec.addJavadoc(
        """
        Queries on registers and sub-register indices, which are the numbers in {@link $T} and
        {@link $T}. A query that finds nothing returns 0. None allocates, though the first of its
        kind may unpack a table.
        """,
        TargetTypes.ofRegisters(job, "Reg"),
        TargetTypes.ofRegisters(job, "SubReg"));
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
    type.write(job);
  }

  private void count(String name, String doc, int value) {
    type.spec.addField(JavaClasses.constant(INT, name, value, doc));
  }

  private void properties() {
    type.table("ENCODINGS", registers.byRegister(register -> register.traits().encoding()));
    type.query(
            INT,
            "encoding",
            "What an instruction holds for a register; a tuple has that of its first part.",
            "register")
        .addStatement("return ENCODINGS[register]");

    BitSet allocatable = registers.allocatableRegisters();
    int[] costs =
        IntStream.range(0, registers.costModels())
            .mapToObj(model -> registers.byRegister(register -> register.traits().cost(model)))
            .flatMapToInt(Arrays::stream)
            .toArray();
    type.holder("Allocation")
        .table("COSTS", costs)
        .table(
            "FLAGS",
            registers.byRegister(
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
    type.query(
            INT,
            "costPerUse",
            "The extra cost of using a register, under one of the target's cost models, from 0.",
            "register",
            "model")
        .addStatement("return Allocation.COSTS[model * (REGISTER_COUNT + 1) + register]");
  }

  private void flag(String method, String doc, int bit) {
    type.query(BOOLEAN, method, doc, "register")
        .addStatement("return (Allocation.FLAGS[register] & $L) != 0", bit);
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
    int last = registers.dwarf().flavours() - 1;
    String doc = "A register's DWARF number in a flavour from 0 to " + last + ", or -1.";
    type.query(INT, "dwarfNumber", doc, "register", "flavour")
        .addStatement("return Dwarf.NUMBERS[flavour * (REGISTER_COUNT + 1) + register]");
  }
}
