package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.GeneratedType.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.registers.ClassSize;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ToIntFunction;

/** Writes a class that has an instance for each register class. An enum could not hold them all. */
record JavaRegisterClass(GeneratedType type, Registers registers, ClassName queries) {
  /** The static initializer takes nine of its 65,535 bytes for each constant. */
  private static final int MAX_CONSTANTS = 4096;

  void add() {
    type.bind("Registers", queries);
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
  }

  private void instances() {
    ListPool lists = new ListPool();
    int[] orders =
        byClass(c -> lists.startOf(c.orders().stream().mapToInt(lists::startOf).toArray()));
    int[] subClasses = byClass(c -> lists.startOf(BitSets.toArray(c.subClasses())));
    type.holder("Lists")
        .table("POOL", lists.toArray())
        .holds("Lists, each directly after its length.")
        .table("ORDERS", orders)
        .holds("Where in POOL each class has the list of where its orders are.")
        .table("SUB_CLASSES", subClasses);
    TypeName list = JavaClasses.listOf(type.name);
    type.field(list, "ALL", "createAll()").addModifiers(PRIVATE);
    type.instanceField(INT, "id").is(PRIVATE);
    type.helper(list, "createAll")
        .bind("count", registers.classes().size())
        .code(
            """
            ${Self}[] all = new ${Self}[${count}];
            for (int id = 0; id < all.length; id++) {
              all[id] = new ${Self}(id);
            }
            return ${List}.of(all);
            """);
    type.staticQuery(list, "all")
        .doc("Every class in order of id, in which super-classes come first.")
        .returns("ALL");
  }

  private void identity() {
    type.holder("Names").table("TEXT", registers.classes().stream().map(c -> c.name()).toList());
    type.query(INT, "id")
        .doc("Its position in {@link #all}, which is LLVM's number for it.")
        .returns("id");
    type.query(STRING, "name").doc("Its declared or inferred name.").returns("Names.TEXT[id]");
    type.overriding(STRING, "toString").returns("name()");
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
        .table("ROW_OF", rowOf)
        .holds("Where in ROWS each register has a bit for each class.")
        .table("ROWS", rows);
    type.query(BOOLEAN, "contains", "register")
        .doc("Whether a register is a member.")
        .bind("limit", rowOf.length)
        .bind("mask", mask)
        .code(
            """
            return register >= 0 && register < ${limit}
                && (Members.ROWS[Members.ROW_OF[register] + (id >>> 6) & ${mask}] >>> id & 1) != 0;
            """);
  }

  private void orders() {
    type.query(INT, "size").doc("The number of members.").returns("size(0)");
    type.query(INT, "register", "position")
        .doc("A member, in the order of allocation.")
        .returns("register(0, position)");
    type.query(INT, "orderCount")
        .doc("The number of allocation orders. Order 0 has every member; any others may not.")
        .returns("Lists.POOL[Lists.ORDERS[id] - 1]");
    type.query(INT, "size", "order")
        .doc("The number of registers in an allocation order.")
        .returns("Lists.POOL[element(Lists.ORDERS[id], order) - 1]");
    type.query(INT, "register", "order", "position")
        .doc("One register of an allocation order.")
        .returns("element(element(Lists.ORDERS[id], order), position)");
    type.helper(INT, "element", "list", "position")
        .returns("Lists.POOL[list + ${Objects}.checkIndex(position, Lists.POOL[list - 1])]");
  }

  private void lookups() {
    type.query(INT, "byAsmName")
        .doc("The first member that has a name in assembly, in any spelling.")
        .takes(String.class, "name")
        .code(
            """
            int spelling = ${Registers}.firstSpelling(name);
            while (spelling != 0 && !contains(${Registers}.spelt(spelling))) {
              spelling = ${Registers}.nextSpelling(spelling);
            }
            return ${Registers}.spelt(spelling);
            """);
    type.holder("Encodings")
        .table(long[][].class, "SORTED", "sort()")
        .helper(TypeName.get(long[][].class), "sort")
        .code(
            """
            long[][] sorted = new long[ALL.size()][];
            for (${Self} each : ALL) {
              long[] entries = new long[each.size()];
              for (int i = 0; i < entries.length; i++) {
                entries[i] = (long) ${Registers}.encoding(each.register(i)) << 32 | i;
              }
              ${Arrays}.sort(entries);
              sorted[each.id] = entries;
            }
            return sorted;
            """);
    type.query(INT, "byEncoding", "encoding")
        .doc("The first member, in the order of allocation, that has an encoding.")
        .code(
            """
            long[] entries = Encodings.SORTED[id];
            int found = ${Arrays}.binarySearch(entries, (long) encoding << 32);
            int at = found < 0 ? ~found : found;
            return at < entries.length && entries[at] >> 32 == encoding ? register((int) entries[at]) : 0;
            """);
    type.query(INT, "superRegister", "subRegister", "index")
        .doc("The smallest member that has a register at an index.")
        .code(
            """
            for (int i = 0, count = ${Registers}.superRegisterCount(subRegister); i < count; i++) {
              int candidate = ${Registers}.superRegisterAt(subRegister, i);
              if (contains(candidate) && ${Registers}.subRegister(candidate, index) == subRegister) {
                return candidate;
              }
            }
            return 0;
            """);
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
    byMode.query("bits", "Properties.BITS", "id").doc("The size of a member.");
    byMode.query("spillBits", "Properties.SPILL_BITS", "id").doc("The size of a spill slot.");
    byMode
        .query("spillAlignment", "Properties.SPILL_ALIGNMENTS", "id")
        .doc("The alignment of a spill slot, in bits.");
    type.query(BOOLEAN, "isAllocatable")
        .doc("Whether virtual registers may have this class.")
        .returns("Properties.ALLOCATABLE[id] != 0");
    type.query(INT, "allocationPriority")
        .doc("Classes with a higher number are allocated first.")
        .returns("Properties.PRIORITIES[id]");
    type.query(INT, "copyCost")
        .doc("The cost of a copy between members; negative if there can be none.")
        .returns("Properties.COPY_COSTS[id]");
    type.query(INT, "targetFlags").doc("Its {@code TSFlags}.").returns("Properties.FLAGS[id]");
    type.query(LONG, "laneMask")
        .doc("The lanes that its members have.")
        .returns("Properties.LANES[id]");
  }

  /** These come last, since they read {@code ALL} and must not hide any name that the code uses. */
  private void constants() {
    JavaNames scope = JavaNames.ofVariables(type.build(), queries);
    int count = 0;
    for (RegisterClass each : registers.classes()) {
      if (each.isDeclared()) {
        if (++count > MAX_CONSTANTS) {
          throw each.pastLimit(MAX_CONSTANTS, "declared classes in Java");
        }
        String constant = scope.claim(JavaNames.identifier(each.name()));
        type.field(type.name, constant, "byId(" + each.id() + ")").addModifiers(PUBLIC);
      }
    }
    type.helper(type.name, "byId", "id").returns("id < 0 ? null : ALL.get(id)");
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
