package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Writes the enums of register banks and of callee-saved sets. */
final class JavaRegisterEnums {
  /** An enum's static initializer has room for little more. */
  private static final int MAX_CONSTANTS = 2048;

  private JavaRegisterEnums() {}

  /** Classes are taken by id, so that this compiles without the output of the other action. */
  static void writeBanks(Job job, RegisterInfo info, List<RegisterBank> banks) {
    ClassName self = JavaType.name(job, info, "RegisterBank");
    JavaType type = enumOf(self, "Register classes between which a copy is cheap.");
    List<BitSet> coverage =
        banks.stream()
            .map(bank -> Bits.of(bank.classes.stream().mapToInt(covered -> covered.id).toArray()))
            .toList();
    int[] bits =
        banks.stream()
            .flatMapToInt(bank -> IntStream.range(0, info.modes.count()).map(bank::bits))
            .toArray();
    type.lazily(
        "Tables",
        tables -> {
          tables.table("NAMES", banks.stream().map(bank -> bank.displayName).toList());
          tables.table("BITS", bits);
          tables.table("SETS", rows(coverage, info.classes.size()));
          tables.table("OF_CLASS", RegisterBank.ofEachClass(banks, info));
          tables.spec.addField(
              FieldSpec.builder(ArrayTypeName.of(self), "ALL", PRIVATE, STATIC, FINAL)
                  .initializer("values()")
                  .build());
        });
    type.query(
        JavaType.STRING,
        "displayName()",
        "Its name in machine IR.",
        "return Tables.NAMES[ordinal()];");
    type.queryByMode(
        INT,
        "bits()",
        "The size of the largest spill slot among its classes.",
        "Tables.BITS[$L]",
        "ordinal()",
        info.modes);
    membership(
        type,
        "covers",
        "classId",
        "Whether it covers the register class that has an id.",
        info.classes.size());
    type.spec.addMethod(
        JavaType.method(
                self,
                "of(classId)",
                "int bank = Tables.OF_CLASS[classId];\nreturn bank < 0 ? null : Tables.ALL[bank];")
            .addJavadoc("The bank that covers a class, or null if none does or several do.\n")
            .addModifiers(PUBLIC, STATIC)
            .build());
    for (RegisterBank bank : banks) {
      type.spec.addJavadoc(
          "\n<p>$L: $L\n",
          JavaText.comment(bank.def.name()),
          JavaText.comment(
              String.join(
                  ", ", bank.classes.stream().filter(c -> c.declared).map(c -> c.name).toList())));
    }
    addConstants(type, banks.stream().map(bank -> bank.def).toList());
    JavaTypes.write(job, type.spec.build(), info.target.location());
  }

  static void writeCalleeSaved(Job job, RegisterInfo info) {
    JavaType type =
        enumOf(
            JavaType.name(job, info, "CalleeSaved"),
            "What survives a call, under each convention.");
    ListPool pool = new ListPool();
    int[] starts =
        info.calleeSaved.stream()
            .mapToInt(
                set ->
                    pool.startOf(set.saved().stream().mapToInt(register -> register.id).toArray()))
            .toArray();
    type.lazily(
        "Tables",
        tables -> {
          tables.table("POOL", pool.toArray());
          tables.table("STARTS", starts);
          tables.table(
              "SETS",
              rows(
                  info.calleeSaved.stream().map(CalleeSaved::preserved).toList(),
                  info.graph.idLimit()));
        });
    type.query(
        INT,
        "savedCount()",
        "The number of registers that the callee saves.",
        "return Tables.POOL[Tables.STARTS[ordinal()] - 1];");
    type.query(
        INT,
        "savedAt(position)",
        "One of the registers that the callee saves, in order.",
        "return Tables.POOL[Tables.STARTS[ordinal()] + $T.checkIndex(position, savedCount())];",
        Objects.class);
    membership(
        type,
        "preserves",
        "register",
        "Whether all of a register keeps its value across a call.",
        info.graph.idLimit());
    addConstants(type, info.records.instancesOf("CalleeSavedRegs"));
    JavaTypes.write(job, type.spec.build(), info.target.location());
  }

  private static JavaType enumOf(ClassName name, String doc) {
    return new JavaType(TypeSpec.enumBuilder(name).addModifiers(PUBLIC).addJavadoc("$L\n", doc));
  }

  private static void addConstants(JavaType type, List<DefRecord> constants) {
    if (constants.size() > MAX_CONSTANTS) {
      DefRecord surplus = constants.get(MAX_CONSTANTS);
      throw RegisterProblem.REGISTER_LIMIT.thrownAbout(
          surplus, MAX_CONSTANTS, "constants in a Java enum");
    }
    JavaNames scope = JavaNames.ofVariables(type.spec.build());
    for (DefRecord constant : constants) {
      type.spec.addEnumConstant(scope.claim(JavaNames.identifier(constant.name())));
    }
  }

  private static void membership(
      JavaType type, String method, String member, String doc, int limit) {
    type.query(
        BOOLEAN,
        method + "(" + member + ")",
        doc,
        "return (Tables.SETS[ordinal() * $1L + ($2T.checkIndex($3L, $4L) >>> 6)] & 1L << $3L) != 0;",
        Bits.wordsFor(limit),
        Objects.class,
        member,
        limit);
  }

  private static long[] rows(List<BitSet> sets, int limit) {
    return PackedData.words(sets, Bits.wordsFor(limit));
  }
}
