package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.privateField;
import static dev.jtablegen.generate.registers.java.TableClass.method;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.registers.ClassSize;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.RegisterProblem;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Writes a class that has an instance for each register class. An enum could not hold them all. */
final class JavaRegisterClass {
  /** The static initializer takes nine of its 65,535 bytes for each constant. */
  private static final int MAX_CONSTANTS = 4096;

  private final Job job;
  private final Registers registers;
  private final ClassName self;
  private final ClassName queries;
  private final TableClass type;

  JavaRegisterClass(Job job, Registers registers) {
    this.job = job;
    this.registers = registers;
    this.self = TableClass.name(job, registers, "RegisterClass");
    this.queries = TableClass.name(job, registers, "Registers");
    this.type = new TableClass(TypeSpec.classBuilder(self).addModifiers(PUBLIC, FINAL));
  }

  void write() {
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
    new JavaClassRelations(type, registers, self).add();
    constants();
    type.write(job, registers);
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
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), self);
    type.spec
        .addField(privateField(list, "ALL", "createAll()"))
        .addField(INT, "id", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addParameter(INT, "id")
                .addStatement("this.id = id")
                .build());
    type.addHelper(
        method(list, "createAll")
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
                List.class));
    type.spec.addMethod(
        method(list, "all")
            .addStatement("return ALL")
            .addJavadoc("Every class in order of id, in which super-classes come first.\n")
            .addModifiers(PUBLIC, STATIC)
            .build());
  }

  private void identity() {
    type.holder("Names").table("TEXT", registers.classes().stream().map(c -> c.name()).toList());
    type.addQuery(
        "Its position in {@link #all}, which is LLVM's number for it.",
        method(INT, "id").addStatement("return id"));
    type.addQuery(
        "Its declared or inferred name.",
        method(STRING, "name").addStatement("return Names.TEXT[id]"));
    type.spec.addMethod(
        method(STRING, "toString")
            .addStatement("return name()")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .build());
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
    Map<BitSet, Integer> starts = new LinkedHashMap<>();
    int[] rowOf = new int[holders.length];
    Arrays.setAll(
        rowOf, id -> starts.computeIfAbsent(holders[id], unseen -> starts.size() * words));
    // With a mask for its length, the table is read without a check of its bounds.
    int mask = BitSets.maskFor(starts.size() * words - 1);
    long[] rows = Arrays.copyOf(PackedData.words(List.copyOf(starts.keySet()), words), mask + 1);
    type.holder("Members")
        .table("ROW_OF", "Where in ROWS each register has a bit for each class.", rowOf)
        .table("ROWS", rows);
    type.addQuery(
        "Whether a register is a member.",
        method(BOOLEAN, "contains", "register")
            .addCode(
                """
        return register >= 0 && register < $L
            && (Members.ROWS[Members.ROW_OF[register] + (id >>> 6) & $L] >>> id & 1) != 0;
        """,
                rowOf.length,
                mask));
  }

  private void orders() {
    type.addQuery("The number of members.", method(INT, "size").addStatement("return size(0)"));
    type.addQuery(
        "A member, in the order of allocation.",
        method(INT, "register", "position").addStatement("return register(0, position)"));
    type.addQuery(
        "The number of allocation orders. Order 0 has every member; any others may not.",
        method(INT, "orderCount").addStatement("return Lists.POOL[Lists.ORDERS[id] - 1]"));
    type.addQuery(
        "The number of registers in an allocation order.",
        method(INT, "size", "order")
            .addStatement("return Lists.POOL[element(Lists.ORDERS[id], order) - 1]"));
    type.addQuery(
        "One register of an allocation order.",
        method(INT, "register", "order", "position")
            .addStatement("return element(element(Lists.ORDERS[id], order), position)"));
    type.addHelper(
        method(INT, "element", "list", "position")
            .addStatement(
                "return Lists.POOL[list + $T.checkIndex(position, Lists.POOL[list - 1])]",
                Objects.class));
  }

  private void lookups() {
    type.addQuery(
        "The first member that has a name in assembly, in any spelling.",
        method(INT, "byAsmName")
            .addParameter(String.class, "name")
            .addCode(
                """
        int spelling = $1T.firstSpelling(name);
        while (spelling != 0 && !contains($1T.spelt(spelling))) {
          spelling = $1T.nextSpelling(spelling);
        }
        return $1T.spelt(spelling);
        """,
                queries));
    TableClass tables = type.holder("Encodings");
    tables.spec.addField(PackedData.field(long[][].class, "SORTED", CodeBlock.of("sort()")));
    tables.addHelper(
        method(TypeName.get(long[][].class), "sort")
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
                Arrays.class));
    type.addQuery(
        "The first member, in the order of allocation, that has an encoding.",
        method(INT, "byEncoding", "encoding")
            .addCode(
                """
        long[] entries = Encodings.SORTED[id];
        int found = $T.binarySearch(entries, (long) encoding << 32);
        int at = found < 0 ? ~found : found;
        return at < entries.length && entries[at] >> 32 == encoding ? register((int) entries[at]) : 0;
        """,
                Arrays.class));
    type.addQuery(
        "The smallest member that has a register at an index.",
        method(INT, "superRegister", "subRegister", "index")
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
                queries));
  }

  private void properties() {
    type.holder("Properties")
        .table("BITS", byClassAndMode(ClassSize::bits))
        .table("SPILL_BITS", byClassAndMode(ClassSize::spillBits))
        .table("SPILL_ALIGNMENTS", byClassAndMode(ClassSize::spillAlignment))
        .table("ALLOCATABLE", byClass(c -> c.traits().allocatable() ? 1 : 0))
        .table("PRIORITIES", byClass(c -> c.traits().allocation().priority()))
        .table("COPY_COSTS", byClass(c -> c.traits().allocation().copyCost()))
        .table("FLAGS", byClass(c -> c.traits().targetFlags()))
        .table("LANES", registers.classes().stream().mapToLong(registers.lanes()::of).toArray());
    type.addQueryByMode(
        "The size of a member.", method(INT, "bits"), "Properties.BITS", "id", registers.modes());
    type.addQueryByMode(
        "The size of a spill slot.",
        method(INT, "spillBits"),
        "Properties.SPILL_BITS",
        "id",
        registers.modes());
    type.addQueryByMode(
        "The alignment of a spill slot, in bits.",
        method(INT, "spillAlignment"),
        "Properties.SPILL_ALIGNMENTS",
        "id",
        registers.modes());
    type.addQuery(
        "Whether virtual registers may have this class.",
        method(BOOLEAN, "isAllocatable").addStatement("return Properties.ALLOCATABLE[id] != 0"));
    type.addQuery(
        "Classes with a higher number are allocated first.",
        method(INT, "allocationPriority").addStatement("return Properties.PRIORITIES[id]"));
    type.addQuery(
        "The cost of a copy between members; negative if there can be none.",
        method(INT, "copyCost").addStatement("return Properties.COPY_COSTS[id]"));
    type.addQuery(
        "Its {@code TSFlags}.",
        method(INT, "targetFlags").addStatement("return Properties.FLAGS[id]"));
    type.addQuery(
        "The lanes that its members have.",
        method(LONG, "laneMask").addStatement("return Properties.LANES[id]"));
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
        type.spec.addField(
            FieldSpec.builder(
                    self, scope.claim(JavaNames.identifier(each.name())), PUBLIC, STATIC, FINAL)
                .initializer("byId($L)", each.id())
                .build());
      }
    }
    type.addHelper(method(self, "byId", "id").addStatement("return id < 0 ? null : ALL.get(id)"));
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
