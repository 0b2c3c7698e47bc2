package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.privateField;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.registers.ClassSize;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.RegisterProblem;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Writes a class that has an instance for each register class. An enum could not hold them all. */
final class JavaRegisterClass {
  /** The static initializer takes nine of its 65,535 bytes for each constant. */
  private static final int MAX_CONSTANTS = 4096;

  private final Registers registers;
  private final ClassName self;
  private final ClassName queries;
  private final GeneratedType type;

  JavaRegisterClass(Job job, Registers registers) {
    this.registers = registers;
    this.self = TargetTypes.ofRegisters(job, "RegisterClass");
    this.queries = TargetTypes.ofRegisters(job, "Registers");
    this.type = GeneratedType.finalClass(self);
  }

  void write(Job job) {
    type.spec.addJavadoc(
        """
        A set of registers that an operand can take. Declared classes have constants, and inferred
        ones are reached from them. A query that finds nothing returns 0 for a register and null for
        a class.
        """);
    instances();
    identity();
    membership();
    orders();
    lookups();
    properties();
    new JavaClassRelations(type, registers).add();
    constants();
    type.write(job);
  }

  private void instances() {
    ListPool lists = new ListPool();
    int[] orders =
        byClass(c -> lists.startOf(c.orders().stream().mapToInt(lists::startOf).toArray()));
    int[] subClasses = byClass(c -> lists.startOf(BitSets.toArray(c.subClasses())));
    type.holder("Lists")
        .table("POOL", "Lists, each directly after its length.", lists.toArray())
        .table("ORDERS", "Where in POOL each class has the list of where its orders are.", orders)
        .table("SUB_CLASSES", subClasses);
    TypeName list = JavaClasses.listOf(self);
    type.spec.addField(privateField(list, "ALL", "createAll()"));
    type.holding(INT, "id").addModifiers(PRIVATE);
    type.helper(list, "createAll")
        .addCode(
            """
            $1T[] all = new $1T[$2L];
            for (int id = 0; id < all.length; id++) {
              all[id] = new $1T(id);
            }
            return $3T.of(all);
            """,
            self,
            registers.classes().size(),
            List.class);
    type.staticQuery(list, "all", "Every class in order of id, in which super-classes come first.")
        .addStatement("return ALL");
  }

  private void identity() {
    type.holder("Names").table("TEXT", registers.classes().stream().map(c -> c.name()).toList());
    type.query(INT, "id", "Its position in {@link #all}, which is LLVM's number for it.")
        .addStatement("return id");
    type.query(STRING, "name", "Its declared or inferred name.")
        .addStatement("return Names.TEXT[id]");
    type.overriding(STRING, "toString").addStatement("return name()");
  }

  /** Most registers are in the same classes as many others, and share a row that stays in cache. */
  private void membership() {
    BitSet[] holders = new BitSet[registers.idLimit()];
    Arrays.setAll(holders, id -> new BitSet());
    for (RegisterClass holder : registers.classes()) {
      for (int member : holder.memberIds()) {
        holders[member].set(holder.id());
      }
    }
    int words = BitSets.wordsFor(registers.classes().size());
    Numbering<BitSet> sets = new Numbering<>();
    int[] rowOf = new int[holders.length];
    Arrays.setAll(rowOf, id -> sets.numberOf(holders[id]) * words);
    // With a mask for its length, the table is read without a check of its bounds.
    int mask = BitSets.maskFor(sets.all().size() * words - 1);
    long[] rows = Arrays.copyOf(PackedData.words(sets.all(), words), mask + 1);
    type.holder("Members")
        .table("ROW_OF", "Where in ROWS each register has a bit for each class.", rowOf)
        .table("ROWS", rows);
    type.query(BOOLEAN, "contains", "Whether a register is a member.", "register")
        .addCode(
            """
            return register >= 0 && register < $L
                && (Members.ROWS[Members.ROW_OF[register] + (id >>> 6) & $L] >>> id & 1) != 0;
            """,
            rowOf.length,
            mask);
  }

  private void orders() {
    type.query(INT, "size", "The number of members.").addStatement("return size(0)");
    type.query(INT, "register", "A member, in the order of allocation.", "position")
        .addStatement("return register(0, position)");
    type.query(
            INT,
            "orderCount",
            "The number of allocation orders. Order 0 has every member; any others may not.")
        .addStatement("return Lists.POOL[Lists.ORDERS[id] - 1]");
    type.query(INT, "size", "The number of registers in an allocation order.", "order")
        .addStatement("return Lists.POOL[element(Lists.ORDERS[id], order) - 1]");
    type.query(INT, "register", "One register of an allocation order.", "order", "position")
        .addStatement("return element(element(Lists.ORDERS[id], order), position)");
    type.helper(INT, "element", "list", "position")
        .addStatement(
            "return Lists.POOL[list + $T.checkIndex(position, Lists.POOL[list - 1])]",
            Objects.class);
  }

  private void lookups() {
    type.query(INT, "byAsmName", "The first member that has a name in assembly, in any spelling.")
        .addParameter(String.class, "name")
        .addCode(
            """
            int spelling = $1T.firstSpelling(name);
            while (spelling != 0 && !contains($1T.spelt(spelling))) {
              spelling = $1T.nextSpelling(spelling);
            }
            return $1T.spelt(spelling);
            """,
            queries);
    GeneratedType tables = type.holder("Encodings");
    tables.field(long[][].class, "SORTED", "sort()").addModifiers(PRIVATE);
    tables
        .helper(TypeName.get(long[][].class), "sort")
        .addCode(
            """
            long[][] sorted = new long[ALL.size()][];
            for ($T each : ALL) {
              long[] entries = new long[each.size()];
              for (int i = 0; i < entries.length; i++) {
                entries[i] = (long) $T.encoding(each.register(i)) << 32 | i;
              }
              $T.sort(entries);
              sorted[each.id] = entries;
            }
            return sorted;
            """,
            self,
            queries,
            Arrays.class);
    type.query(
            INT,
            "byEncoding",
            "The first member, in the order of allocation, that has an encoding.",
            "encoding")
        .addCode(
            """
            long[] entries = Encodings.SORTED[id];
            int found = $T.binarySearch(entries, (long) encoding << 32);
            int at = found < 0 ? ~found : found;
            return at < entries.length && entries[at] >> 32 == encoding ? register((int) entries[at]) : 0;
            """,
            Arrays.class);
    type.query(
            INT,
            "superRegister",
            "The smallest member that has a register at an index.",
            "subRegister",
            "index")
        .addCode(
            """
            for (int i = 0, count = $1T.superRegisterCount(subRegister); i < count; i++) {
              int candidate = $1T.superRegisterAt(subRegister, i);
              if (contains(candidate) && $1T.subRegister(candidate, index) == subRegister) {
                return candidate;
              }
            }
            return 0;
            """,
            queries);
  }

  private void properties() {
    type.holder("Properties")
        .table("BITS", byClassAndMode(ClassSize::bits))
        .table("SPILL_BITS", byClassAndMode(ClassSize::spillBits))
        .table("SPILL_ALIGNMENTS", byClassAndMode(ClassSize::spillAlignment))
        .table("ALLOCATABLE", byClass(c -> c.traits().allocatable() ? 1 : 0))
        .table("PRIORITIES", byClass(c -> c.traits().priority()))
        .table("COPY_COSTS", byClass(c -> c.traits().copyCost()))
        .table("FLAGS", byClass(c -> c.traits().targetFlags()))
        .table("LANES", registers.classes().stream().mapToLong(registers.lanes()::of).toArray());
    ByMode byMode = new ByMode(type, registers.modes());
    byMode.query("bits", "The size of a member.", "Properties.BITS", "id");
    byMode.query("spillBits", "The size of a spill slot.", "Properties.SPILL_BITS", "id");
    byMode.query(
        "spillAlignment",
        "The alignment of a spill slot, in bits.",
        "Properties.SPILL_ALIGNMENTS",
        "id");
    type.query(BOOLEAN, "isAllocatable", "Whether virtual registers may have this class.")
        .addStatement("return Properties.ALLOCATABLE[id] != 0");
    type.query(INT, "allocationPriority", "Classes with a higher number are allocated first.")
        .addStatement("return Properties.PRIORITIES[id]");
    type.query(
            INT, "copyCost", "The cost of a copy between members; negative if there can be none.")
        .addStatement("return Properties.COPY_COSTS[id]");
    type.query(INT, "targetFlags", "Its {@code TSFlags}.")
        .addStatement("return Properties.FLAGS[id]");
    type.query(LONG, "laneMask", "The lanes that its members have.")
        .addStatement("return Properties.LANES[id]");
  }

  /** These come last, since they read {@code ALL} and must not hide any name that the code uses. */
  private void constants() {
    JavaNames scope = JavaNames.ofVariables(type.build(), queries);
    int count = 0;
    for (RegisterClass each : registers.classes()) {
      if (each.isDeclared()) {
        if (++count > MAX_CONSTANTS) {
          throw RegisterProblem.REGISTER_LIMIT.thrownAt(
              each.origin(), each.name(), MAX_CONSTANTS, "declared classes in Java");
        }
        String constant = scope.claim(JavaNames.identifier(each.name()));
        type.field(self, constant, "byId(" + each.id() + ")").addModifiers(PUBLIC);
      }
    }
    type.helper(self, "byId", "id").addStatement("return id < 0 ? null : ALL.get(id)");
  }

  private int[] byClass(ToIntFunction<RegisterClass> value) {
    return registers.classes().stream().mapToInt(value).toArray();
  }

  private int[] byClassAndMode(ToIntFunction<ClassSize> value) {
    return registers.classes().stream()
        .flatMap(each -> each.sizes().stream())
        .mapToInt(value)
        .toArray();
  }
}
