package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.generate.registers.java.TableClass.method;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterProblem;
import dev.jtablegen.machine.registers.Registers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Adds the queries on how registers lie in one another. Sub-registers and units are listed by their
 * distance from a base, so all the tuples of one kind share their lists.
 */
final class JavaStructure {
  private static final int[] NONE = {};

  /** {@link JavaWalks} holds units, and counts of them, in a {@code char}. */
  private static final int MAX_UNITS = Character.MAX_VALUE;

  private final TableClass type;
  private final Registers registers;
  private final ListPool lists = new ListPool();

  /** These are added after the pool that they read, which is complete only at the end. */
  private final List<FieldSpec> listTables = new ArrayList<>();

  JavaStructure(TableClass type, Registers registers) {
    this.type = type;
    this.registers = registers;
  }

  void add() {
    subRegisters();
    tuples();
    units();
    overlap();
    type.table(
        "LISTS", "Lists that registers share, each directly after its length.", lists.toArray());
    type.spec.addFields(listTables);
    type.addHelper(
        method(TypeName.get(int[][].class), "listsAt")
            .addParameter(int[].class, "starts")
            .addCode(
                """
        int[][] byStart = new int[LISTS.length + 1][];
        int[][] lists = new int[starts.length][];
        for (int i = 0; i < starts.length; i++) {
          int start = starts[i];
          if (byStart[start] == null) {
            byStart[start] = $T.copyOfRange(LISTS, start, start + LISTS[start - 1]);
          }
          lists[i] = byStart[start];
        }
        return lists;
        """,
                Arrays.class));
  }

  /** Adds a table of an array for each register, after {@code ofNone} for no register. */
  private void listTable(String name, String doc, int[] ofNone, Function<Register, int[]> list) {
    int[] starts =
        JavaRegisterInfo.byRegister(registers, register -> lists.startOf(list.apply(register)));
    starts[0] = lists.startOf(ofNone);
    CodeBlock value = CodeBlock.of("listsAt($L)", type.data.ints(starts));
    listTables.add(
        PackedData.field(int[][].class, name, value).toBuilder().addJavadoc("$L\n", doc).build());
  }

  private void subRegisters() {
    listTable("INDICES", "Each register's indices, ascending.", NONE, Register::indexIds);
    listTable(
        "DISTANCES",
        "Its sub-registers at those, less its own number.",
        NONE,
        register -> less(register.subRegisterIds(), register.id()));
    listTable(
        "INDEX_SETS",
        "For every 32 indices, a bit for each that it has, and how many it has below those.",
        indexSet(NONE),
        register -> indexSet(register.indexIds()));
    type.addQuery(
        "The sub-register at an index, however deep; at no index, the register itself.",
        method(INT, "subRegister", "register", "index")
            .addCode(
                """
        if (index <= 0 || index > INDEX_COUNT) {
          return index == 0 ? register : 0;
        }
        int[] set = INDEX_SETS[register];
        int word = (index >>> 5) * 2;
        if ((set[word] >>> index & 1) == 0) {
          return 0;
        }
        int position = set[word + 1] + $T.bitCount(set[word] & (1 << index) - 1);
        return register + DISTANCES[register][position];
        """,
                Integer.class));
    type.addQuery(
        "The index at which one register lies in another.",
        method(INT, "subRegisterIndex", "register", "subRegister")
            .addCode(
                """
        if (subRegister > 0 && subRegister <= REGISTER_COUNT && overlap(register, subRegister)) {
          int[] distances = DISTANCES[register];
          for (int i = 0; i < distances.length; i++) {
            if (distances[i] == subRegister - register) {
              return subRegisterIndexAt(register, i);
            }
          }
        }
        return 0;
        """));
    type.addQuery(
        "The index of {@link #subRegisterAt}.",
        method(INT, "subRegisterIndexAt", "register", "position")
            .addStatement("return INDICES[register][position]"));
  }

  /** A set in this form gives an index's position without a search. */
  private int[] indexSet(int[] indexIds) {
    int[] words = new int[(registers.indices().size() / Integer.SIZE + 1) * 2];
    for (int id : indexIds) {
      words[id / Integer.SIZE * 2] |= 1 << id;
    }
    for (int word = 2; word < words.length; word += 2) {
      words[word + 1] = words[word - 1] + Integer.bitCount(words[word - 2]);
    }
    return words;
  }

  private static int[] less(int[] numbers, int base) {
    Arrays.setAll(numbers, i -> numbers[i] - base);
    return numbers;
  }

  private void tuples() {
    // By first part and then width.
    SortedMap<Integer, Register> tuples = new TreeMap<>();
    for (Register register : registers.all()) {
      if (register.isCovered() && register.parts().size() > 1) {
        int key = register.parts().get(0).id() << Byte.SIZE | register.parts().size();
        tuples.merge(key, register, (old, other) -> spread(other) < spread(old) ? other : old);
      }
    }
    int[] starts = new int[registers.idLimit() + 1];
    for (Register tuple : tuples.values()) {
      starts[tuple.parts().get(0).id() + 1]++;
    }
    for (int id = 1; id < starts.length; id++) {
      starts[id] += starts[id - 1];
    }
    type.holder("Tuples")
        .table(
            "STARTS",
            "Where in WIDTHS and FOUND the tuples that start with each register are.",
            starts)
        .table("WIDTHS", tuples.values().stream().mapToInt(tuple -> tuple.parts().size()).toArray())
        .table("FOUND", tuples.values().stream().mapToInt(tuple -> tuple.id()).toArray());
    type.addQuery(
        "The register made of {@code width} parts from {@code first} on; of several, the one that skips least.",
        method(INT, "tuple", "first", "width")
            .addCode(
                """
        if (width == 1) {
          return first;
        }
        int found = $T.binarySearch(Tuples.WIDTHS, Tuples.STARTS[first], Tuples.STARTS[first + 1], width);
        return found < 0 ? 0 : Tuples.FOUND[found];
        """,
                Arrays.class));
  }

  /** How far apart a tuple's parts are numbered, where a step back counts as a wrap round. */
  private int spread(Register tuple) {
    int spread = 0;
    List<Register> parts = tuple.parts();
    for (int i = 1; i < parts.size(); i++) {
      spread += Math.floorMod(parts.get(i).id() - parts.get(i - 1).id(), registers.idLimit());
    }
    return spread;
  }

  private void units() {
    if (registers.units().count() > MAX_UNITS) {
      Register root = registers.units().roots(MAX_UNITS).get(0);
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          root.origin(), root.name(), MAX_UNITS, "register units in Java");
    }
    type.table(
        "FIRST_UNITS", JavaRegisterInfo.byRegister(registers, register -> register.units()[0]));
    listTable(
        "UNITS",
        "Each register's units, less the first of them.",
        NONE,
        register -> less(register.units(), register.units()[0]));
    Map<Long, Integer> masks = new LinkedHashMap<>();
    listTable(
        "UNIT_LANES",
        "The lanes of those, as positions in UNIT_MASKS.",
        NONE,
        register ->
            Arrays.stream(registers.lanes().ofUnits(register))
                .mapToInt(mask -> masks.computeIfAbsent(mask, unused -> masks.size()))
                .toArray());
    type.table("UNIT_MASKS", masks.keySet().stream().mapToLong(Long::longValue).toArray());
    type.addQuery(
        "The lanes of a register that {@link #unitAt} stands for.",
        method(LONG, "unitLanesAt", "register", "position")
            .addStatement("return UNIT_MASKS[UNIT_LANES[register][position]]"));
  }

  private void overlap() {
    long[] unitBits = new long[registers.idLimit()];
    for (Register register : registers.all()) {
      int[] units = register.units();
      if (units[units.length - 1] - units[0] < Long.SIZE) {
        for (int unit : units) {
          unitBits[register.id()] |= 1L << (unit - units[0]);
        }
      }
    }
    type.table("UNIT_BITS", unitBits);
    type.addQuery(
        "Whether two registers share a unit, so that writing one changes the other.",
        method(BOOLEAN, "overlap", "a", "b")
            .addCode(
                """
        // A bit for each unit from the first on, or 0 if they are too far apart for that.
        long unitsOfA = UNIT_BITS[a];
        long unitsOfB = UNIT_BITS[b];
        int shift = FIRST_UNITS[a] - FIRST_UNITS[b];
        if (unitsOfA == 0 || unitsOfB == 0) {
          return listsMeet(UNITS[a], UNITS[b], shift);
        }
        int ifBelow = shift >> 31;
        long ifNear = ($T.abs(shift) - 64) >> 31;
        return (unitsOfA >>> (-shift & ifBelow) & unitsOfB >>> (shift & ~ifBelow) & ifNear) != 0;
        """,
                Math.class));
    type.addHelper(
        method(BOOLEAN, "listsMeet")
            .addParameter(int[].class, "a")
            .addParameter(int[].class, "b")
            .addParameter(int.class, "shift")
            .addCode(
                """
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
          int difference = shift + a[i] - b[j];
          if (difference == 0) {
            return true;
          } else if (difference < 0) {
            i++;
          } else {
            j++;
          }
        }
        return false;
        """));
  }
}
