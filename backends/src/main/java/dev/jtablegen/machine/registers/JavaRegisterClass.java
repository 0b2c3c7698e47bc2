package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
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
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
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
  private final RegisterInfo info;
  private final ClassName self;
  private final ClassName registers;
  private final JavaType type;

  JavaRegisterClass(Job job, RegisterInfo info) {
    this.job = job;
    this.info = info;
    this.self = JavaType.name(job, info, "RegisterClass");
    this.registers = JavaType.name(job, info, "Registers");
    this.type = new JavaType(TypeSpec.classBuilder(self).addModifiers(PUBLIC, FINAL));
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
    new JavaClassRelations(type, info, self).add();
    constants();
    JavaTypes.write(job, type.spec.build(), info.target.location());
  }

  private void instances() {
    ListPool lists = new ListPool();
    int[] orders =
        byClass(
            c ->
                lists.startOf(
                    c.orders.stream()
                        .mapToInt(
                            order -> lists.startOf(order.stream().mapToInt(r -> r.id).toArray()))
                        .toArray()));
    int[] subClasses = byClass(c -> lists.startOf(Bits.toArray(c.subClasses)));
    type.lazily(
        "Lists",
        tables -> {
          tables.table("POOL", "Lists, each directly after its length.", lists.toArray());
          tables.table(
              "ORDERS", "Where in POOL each class has the list of where its orders are.", orders);
          tables.table("SUB_CLASSES", subClasses);
        });
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), self);
    type.spec
        .addField(
            FieldSpec.builder(list, "ALL", PRIVATE, STATIC, FINAL)
                .initializer("createAll()")
                .build())
        .addField(INT, "id", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addParameter(INT, "id")
                .addStatement("this.id = id")
                .build());
    type.helper(
        list,
        "createAll()",
        """
        $1T[] all = new $1T[$2L];
        for (int id = 0; id < all.length; id++) {
          all[id] = new $1T(id);
        }
        return $3T.of(all);
        """,
        self,
        info.classes.size(),
        List.class);
    type.spec.addMethod(
        JavaType.method(list, "all()", "return ALL;")
            .addJavadoc("Every class in order of id, in which super-classes come first.\n")
            .addModifiers(PUBLIC, STATIC)
            .build());
  }

  private void identity() {
    type.lazily(
        "Names", tables -> tables.table("TEXT", info.classes.stream().map(c -> c.name).toList()));
    type.query(
        INT, "id()", "Its position in {@link #all}, which is LLVM's number for it.", "return id;");
    type.query(
        JavaType.STRING, "name()", "Its declared or inferred name.", "return Names.TEXT[id];");
    type.spec.addMethod(
        JavaType.method(JavaType.STRING, "toString()", "return name();")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .build());
  }

  /** Most registers are in the same classes as many others, and share a row that stays in cache. */
  private void membership() {
    BitSet[] holders = new BitSet[info.graph.idLimit()];
    Arrays.setAll(holders, id -> new BitSet());
    for (RegisterClass holder : info.classes) {
      for (int member : holder.memberIds) {
        holders[member].set(holder.id);
      }
    }
    int words = Bits.wordsFor(info.classes.size());
    Map<BitSet, Integer> starts = new LinkedHashMap<>();
    int[] rowOf = new int[holders.length];
    Arrays.setAll(
        rowOf, id -> starts.computeIfAbsent(holders[id], unseen -> starts.size() * words));
    // With a mask for its length, the table is read without a check of its bounds.
    int mask = Bits.maskFor(starts.size() * words - 1);
    long[] rows = Arrays.copyOf(PackedData.words(List.copyOf(starts.keySet()), words), mask + 1);
    type.lazily(
        "Members",
        tables -> {
          tables.table("ROW_OF", "Where in ROWS each register has a bit for each class.", rowOf);
          tables.table("ROWS", rows);
        });
    type.query(
        BOOLEAN,
        "contains(register)",
        "Whether a register is a member.",
        """
        return register >= 0 && register < $L
            && (Members.ROWS[Members.ROW_OF[register] + (id >>> 6) & $L] >>> id & 1) != 0;
        """,
        rowOf.length,
        mask);
  }

  private void orders() {
    type.query(INT, "size()", "The number of members.", "return size(0);");
    type.query(
        INT,
        "register(position)",
        "A member, in the order of allocation.",
        "return register(0, position);");
    type.query(
        INT,
        "orderCount()",
        "The number of allocation orders. Order 0 has every member; any others may not.",
        "return Lists.POOL[Lists.ORDERS[id] - 1];");
    type.query(
        INT,
        "size(order)",
        "The number of registers in an allocation order.",
        "return Lists.POOL[element(Lists.ORDERS[id], order) - 1];");
    type.query(
        INT,
        "register(order, position)",
        "One register of an allocation order.",
        "return element(element(Lists.ORDERS[id], order), position);");
    type.helper(
        INT,
        "element(list, position)",
        "return Lists.POOL[list + $T.checkIndex(position, Lists.POOL[list - 1])];",
        Objects.class);
  }

  private void lookups() {
    type.query(
        INT,
        "byAsmName(String name)",
        "The first member that has a name in assembly, in any spelling.",
        """
        int spelling = $1T.firstSpelling(name);
        while (spelling != 0 && !contains($1T.spelt(spelling))) {
          spelling = $1T.nextSpelling(spelling);
        }
        return $1T.spelt(spelling);
        """,
        registers);
    type.lazily(
        "Encodings",
        tables -> {
          tables.spec.addField(PackedData.field(long[][].class, "SORTED", CodeBlock.of("sort()")));
          tables.helper(
              TypeName.get(long[][].class),
              "sort()",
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
              registers,
              Arrays.class);
        });
    type.query(
        INT,
        "byEncoding(encoding)",
        "The first member, in the order of allocation, that has an encoding.",
        """
        long[] entries = Encodings.SORTED[id];
        int found = $T.binarySearch(entries, (long) encoding << 32);
        int at = found < 0 ? ~found : found;
        return at < entries.length && entries[at] >> 32 == encoding ? register((int) entries[at]) : 0;
        """,
        Arrays.class);
    type.query(
        INT,
        "superRegister(subRegister, index)",
        "The smallest member that has a register at an index.",
        """
        for (int i = 0, count = $1T.superRegisterCount(subRegister); i < count; i++) {
          int candidate = $1T.superRegisterAt(subRegister, i);
          if (contains(candidate) && $1T.subRegister(candidate, index) == subRegister) {
            return candidate;
          }
        }
        return 0;
        """,
        registers);
  }

  private void properties() {
    type.lazily(
        "Properties",
        tables -> {
          tables.table("BITS", byClassAndMode(ClassSize::bits));
          tables.table("SPILL_BITS", byClassAndMode(ClassSize::spillBits));
          tables.table("SPILL_ALIGNMENTS", byClassAndMode(ClassSize::spillAlignment));
          tables.table("ALLOCATABLE", byClass(c -> c.traits.allocatable() ? 1 : 0));
          tables.table("PRIORITIES", byClass(c -> c.traits.allocation().priority()));
          tables.table("COPY_COSTS", byClass(c -> c.traits.allocation().copyCost()));
          tables.table("FLAGS", byClass(c -> c.traits.targetFlags()));
          tables.table("LANES", info.classes.stream().mapToLong(info.lanes::of).toArray());
        });
    type.queryByMode(
        INT, "bits()", "The size of a member.", "Properties.BITS[$L]", "id", info.modes);
    type.queryByMode(
        INT,
        "spillBits()",
        "The size of a spill slot.",
        "Properties.SPILL_BITS[$L]",
        "id",
        info.modes);
    type.queryByMode(
        INT,
        "spillAlignment()",
        "The alignment of a spill slot, in bits.",
        "Properties.SPILL_ALIGNMENTS[$L]",
        "id",
        info.modes);
    type.query(
        BOOLEAN,
        "isAllocatable()",
        "Whether virtual registers may have this class.",
        "return Properties.ALLOCATABLE[id] != 0;");
    type.query(
        INT,
        "allocationPriority()",
        "Classes with a higher number are allocated first.",
        "return Properties.PRIORITIES[id];");
    type.query(
        INT,
        "copyCost()",
        "The cost of a copy between members; negative if there can be none.",
        "return Properties.COPY_COSTS[id];");
    type.query(INT, "targetFlags()", "Its {@code TSFlags}.", "return Properties.FLAGS[id];");
    type.query(
        LONG, "laneMask()", "The lanes that its members have.", "return Properties.LANES[id];");
  }

  /** These come last, since they read {@code ALL} and must not hide any name that the code uses. */
  private void constants() {
    JavaNames scope = JavaNames.ofVariables(type.spec.build(), registers);
    int count = 0;
    for (RegisterClass each : info.classes) {
      if (each.declared) {
        if (++count > MAX_CONSTANTS) {
          throw RegisterProblem.REGISTER_LIMIT.thrownAt(
              each.origin, each.name, MAX_CONSTANTS, "declared classes in Java");
        }
        type.spec.addField(
            FieldSpec.builder(
                    self, scope.claim(JavaNames.identifier(each.name)), PUBLIC, STATIC, FINAL)
                .initializer("byId($L)", each.id)
                .build());
      }
    }
    type.helper(self, "byId(id)", "return id < 0 ? null : ALL.get(id);");
  }

  private int[] byClass(ToIntFunction<RegisterClass> value) {
    return info.classes.stream().mapToInt(value).toArray();
  }

  private int[] byClassAndMode(ToIntFunction<ClassSize> value) {
    return info.classes.stream().flatMap(each -> each.sizes.stream()).mapToInt(value).toArray();
  }
}
