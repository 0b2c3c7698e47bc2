package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.GeneratedType.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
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
        GeneratedType.enumeration(self).doc("Register classes between which a copy is cheap.");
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
    type.query(STRING, "displayName")
        .doc("Its name in machine IR.")
        .returns("Tables.NAMES[ordinal()]");
    new ByMode(type, registers.modes())
        .query("bits", "Tables.BITS", "ordinal()")
        .doc("The size of the largest spill slot among its classes.");
    membership(type, "covers", "classId", registers.classes().size())
        .doc("Whether it covers the register class that has an id.");
    type.staticQuery(self, "of", "classId")
        .doc("The bank that covers a class, or null if none does or several do.")
        .code("int bank = Tables.OF_CLASS[classId];")
        .returns("bank < 0 ? null : Tables.ALL[bank]");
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
            .doc("What survives a call, under each convention.");
    ListPool pool = new ListPool();
    List<CalleeSaved> sets = registers.calleeSaved();
    int[] starts = sets.stream().mapToInt(set -> pool.startOf(set.saved())).toArray();
    List<BitSet> preserved = sets.stream().map(CalleeSaved::preserved).toList();
    type.holder("Tables")
        .table("POOL", pool.toArray())
        .table("STARTS", starts)
        .table("SETS", rows(preserved, registers.idLimit()));
    type.query(INT, "savedCount")
        .doc("The number of registers that the callee saves.")
        .returns("Tables.POOL[Tables.STARTS[ordinal()] - 1]");
    type.query(INT, "savedAt", "position")
        .doc("One of the registers that the callee saves, in order.")
        .returns(
            "Tables.POOL[Tables.STARTS[ordinal()] + ${Objects}.checkIndex(position, savedCount())]");
    membership(type, "preserves", "register", registers.idLimit())
        .doc("Whether all of a register keeps its value across a call.");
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

  private static long[] rows(List<BitSet> sets, int limit) {
    return PackedData.words(sets, BitSets.wordsFor(limit));
  }

  private static GeneratedMethod membership(
      GeneratedType type, String method, String member, int limit) {
    type.bind("member", member).bind("limit", limit).bind("words", BitSets.wordsFor(limit));
    return type.query(BOOLEAN, method, member)
        .code(
            "return (Tables.SETS[ordinal() * ${words} + (${Objects}.checkIndex(${member}, ${limit}) >>> 6)] & 1L << ${member}) != 0;");
  }
}
