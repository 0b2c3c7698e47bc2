package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.registers.CalleeSaved;
import dev.jtablegen.machine.registers.RegisterBank;
import dev.jtablegen.machine.registers.RegisterProblem;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Writes the enums of register banks and of callee-saved sets. */
public final class JavaRegisterEnums {
  /** An enum's static initializer has room for little more. */
  private static final int MAX_CONSTANTS = 2048;

  private JavaRegisterEnums() {}

  /** Classes are taken by id, so that this compiles without the output of the other action. */
  public static void writeBanks(Job job, Registers registers, List<RegisterBank> banks) {
    ClassName self = TargetTypes.ofRegisters(job, "RegisterBank");
    GeneratedType type =
        GeneratedType.enumeration(self).describe("Register classes between which a copy is cheap.");
    List<BitSet> coverage =
        banks.stream()
            .map(bank -> BitSets.of(bank.classes().stream().mapToInt(c -> c.id()).toArray()))
            .toList();
    int[] bits =
        banks.stream()
            .flatMapToInt(bank -> IntStream.range(0, registers.modes().count()).map(bank::bits))
            .toArray();
    GeneratedType tables = type.holder("Tables");
    tables.table("NAMES", banks.stream().map(RegisterBank::displayName).toList());
    tables.table("BITS", bits);
    tables.table("SETS", rows(coverage, registers.classes().size()));
    tables.table("OF_CLASS", RegisterBank.ofEachClass(banks, registers));
    tables.field(ArrayTypeName.of(self), "ALL", "values()").addModifiers(PRIVATE);
    type.query(STRING, "displayName", "Its name in machine IR.")
        .addStatement("return Tables.NAMES[ordinal()]");
    new ByMode(type, registers.modes())
        .query(
            "bits",
            "The size of the largest spill slot among its classes.",
            "Tables.BITS",
            "ordinal()");
    String covers = "Whether it covers the register class that has an id.";
    membership(type, "covers", "classId", covers, registers.classes().size());
    type.staticQuery(
            self,
            "of",
            "The bank that covers a class, or null if none does or several do.",
            "classId")
        .addStatement("int bank = Tables.OF_CLASS[classId]")
        .addStatement("return bank < 0 ? null : Tables.ALL[bank]");
    for (RegisterBank bank : banks) {
      List<String> declared =
          bank.classes().stream().filter(c -> c.isDeclared()).map(c -> c.name()).toList();
      type.spec.addJavadoc(
          "\n<p>$L: $L\n",
          JavaText.comment(bank.def().name()),
          JavaText.comment(String.join(", ", declared)));
    }
    addConstants(type, banks.stream().map(RegisterBank::def).toList());
    type.write(job);
  }

  static void writeCalleeSaved(Job job, Registers registers) {
    GeneratedType type =
        GeneratedType.enumeration(TargetTypes.ofRegisters(job, "CalleeSaved"))
            .describe("What survives a call, under each convention.");
    ListPool pool = new ListPool();
    List<CalleeSaved> sets = registers.calleeSaved();
    int[] starts = sets.stream().mapToInt(set -> pool.startOf(set.saved())).toArray();
    List<BitSet> preserved = sets.stream().map(CalleeSaved::preserved).toList();
    type.holder("Tables")
        .table("POOL", pool.toArray())
        .table("STARTS", starts)
        .table("SETS", rows(preserved, registers.idLimit()));
    type.query(INT, "savedCount", "The number of registers that the callee saves.")
        .addStatement("return Tables.POOL[Tables.STARTS[ordinal()] - 1]");
    type.query(INT, "savedAt", "One of the registers that the callee saves, in order.", "position")
        .addStatement(
            "return Tables.POOL[Tables.STARTS[ordinal()] + $T.checkIndex(position, savedCount())]",
            Objects.class);
    String preserves = "Whether all of a register keeps its value across a call.";
    membership(type, "preserves", "register", preserves, registers.idLimit());
    addConstants(type, sets.stream().map(CalleeSaved::def).toList());
    type.write(job);
  }

  private static void addConstants(GeneratedType type, List<DefRecord> constants) {
    if (constants.size() > MAX_CONSTANTS) {
      DefRecord surplus = constants.get(MAX_CONSTANTS);
      throw RegisterProblem.REGISTER_LIMIT.thrownAbout(
          surplus, MAX_CONSTANTS, "constants in a Java enum");
    }
    JavaNames scope = JavaNames.ofVariables(type.build());
    for (DefRecord constant : constants) {
      type.spec.addEnumConstant(scope.claim(JavaNames.identifier(constant.name())));
    }
  }

  private static void membership(
      GeneratedType type, String method, String member, String doc, int limit) {
    type.query(BOOLEAN, method, doc, member)
        .addStatement(
            "return (Tables.SETS[ordinal() * $1L + ($2T.checkIndex($3L, $4L) >>> 6)] & 1L << $3L) != 0",
            BitSets.wordsFor(limit),
            Objects.class,
            member,
            limit);
  }

  private static long[] rows(List<BitSet> sets, int limit) {
    return PackedData.words(sets, BitSets.wordsFor(limit));
  }
}
