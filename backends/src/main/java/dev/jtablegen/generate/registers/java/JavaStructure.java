package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * Adds the queries on how registers lie in one another. Sub-registers and units are listed by their
 * distance from a base, so all the tuples of one kind share their lists.
 */
final class JavaStructure {
  private static final int[] NONE = {};

  /** {@link JavaWalks} holds units, and counts of them, in a {@code char}. */
  private static final int MAX_UNITS = Character.MAX_VALUE;

  private record ListTable(String name, String javadoc, CodeBlock value) {}

  private final GeneratedType type;
  private final Registers registers;
  private final ListPool lists = new ListPool();

  /** These are added after the pool that they read, which is complete only at the end. */
  private final List<ListTable> listTables = new ArrayList<>();

  JavaStructure(GeneratedType type, Registers registers) {
    this.type = type;
    this.registers = registers;
  }

  void add() {
    subRegisters();
    tuples();
    units();
    overlap();
    type.table("LISTS", lists.toArray())
        .holds("Lists that registers share, each directly after its length.");
    for (ListTable table : listTables) {
      type.table(int[][].class, table.name, table.value).holds(table.javadoc);
    }
    type.helper(TypeName.get(int[][].class), "listsAt")
        .takes(int[].class, "starts")
        .code(
            """
            int[][] byStart = new int[LISTS.length + 1][];
            int[][] lists = new int[starts.length][];
            for (int i = 0; i < starts.length; i++) {
              int start = starts[i];
              if (byStart[start] == null) {
                byStart[start] = ${Arrays}.copyOfRange(LISTS, start, start + LISTS[start - 1]);
              }
              lists[i] = byStart[start];
            }
            return lists;
            """);
  }

  private void listTable(String name, String doc, Function<Register, int[]> list) {
    listTable(name, doc, NONE, list);
  }

  /** Adds a table of an array for each register, after {@code ofNone} for no register. */
  private void listTable(String name, String doc, int[] ofNone, Function<Register, int[]> list) {
    int[] starts = registers.byRegister(register -> lists.startOf(list.apply(register)));
    starts[0] = lists.startOf(ofNone);
    listTables.add(new ListTable(name, doc, CodeBlock.of("listsAt($L)", type.data.ints(starts))));
  }

  private void subRegisters() {
    listTable("INDICES", "Each register's indices, ascending.", Register::indexIds);
    listTable(
        "DISTANCES",
        "Its sub-registers at those, less its own number.",
        register -> less(register.subRegisterIds(), register.id()));
    listTable(
        "INDEX_SETS",
        "For every 32 indices, a bit for each that it has, and how many it has below those.",
        indexSet(NONE),
        register -> indexSet(register.indexIds()));
    type.query(INT, "subRegister", "register", "index")
        .doc("The sub-register at an index, however deep; at no index, the register itself.")
        .code(
            """
            if (index <= 0 || index > INDEX_COUNT) {
              return index == 0 ? register : 0;
            }
            int[] set = INDEX_SETS[register];
            int word = (index >>> 5) * 2;
            if ((set[word] >>> index & 1) == 0) {
              return 0;
            }
            int position = set[word + 1] + ${Integer}.bitCount(set[word] & (1 << index) - 1);
            return register + DISTANCES[register][position];
            """);
    type.query(INT, "subRegisterIndex", "register", "subRegister")
        .doc("The index at which one register lies in another.")
        .code(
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
            """);
    type.query(INT, "subRegisterIndexAt", "register", "position")
        .doc("The index of {@link #subRegisterAt}.")
        .returns("INDICES[register][position]");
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
    Collection<Register> tuples = registers.tuples();
    int[] starts = new int[registers.idLimit() + 1];
    for (Register tuple : tuples) {
      starts[tuple.parts().get(0).id() + 1]++;
    }
    for (int id = 1; id < starts.length; id++) {
      starts[id] += starts[id - 1];
    }
    type.holder("Tuples")
        .table("STARTS", starts)
        .holds("Where in WIDTHS and FOUND the tuples that start with each register are.")
        .table("WIDTHS", tuples.stream().mapToInt(tuple -> tuple.parts().size()).toArray())
        .table("FOUND", tuples.stream().mapToInt(tuple -> tuple.id()).toArray());
    type.query(INT, "tuple", "first", "width")
        .doc(
            "The register made of {@code width} parts from {@code first} on; of several, the one that skips least.")
        .code(
            """
            if (width == 1) {
              return first;
            }
            int found = ${Arrays}.binarySearch(Tuples.WIDTHS, Tuples.STARTS[first], Tuples.STARTS[first + 1], width);
            return found < 0 ? 0 : Tuples.FOUND[found];
            """);
  }

  private void units() {
    if (registers.units().count() > MAX_UNITS) {
      Register root = registers.units().roots(MAX_UNITS).get(0);
      throw root.pastLimit(MAX_UNITS, "register units in Java");
    }
    type.table("FIRST_UNITS", registers.byRegister(register -> register.units()[0]));
    listTable(
        "UNITS",
        "Each register's units, less the first of them.",
        register -> less(register.units(), register.units()[0]));
    Numbering<Long> masks = new Numbering<>();
    listTable(
        "UNIT_LANES",
        "The lanes of those, as positions in UNIT_MASKS.",
        register ->
            Arrays.stream(registers.lanes().ofUnits(register)).mapToInt(masks::numberOf).toArray());
    type.table("UNIT_MASKS", masks.all().stream().mapToLong(Long::longValue).toArray());
    type.query(LONG, "unitLanesAt", "register", "position")
        .doc("The lanes of a register that {@link #unitAt} stands for.")
        .returns("UNIT_MASKS[UNIT_LANES[register][position]]");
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
    type.query(BOOLEAN, "overlap", "a", "b")
        .doc("Whether two registers share a unit, so that writing one changes the other.")
        .code(
            """
            // A bit for each unit from the first on, or 0 if they are too far apart for that.
            long unitsOfA = UNIT_BITS[a];
            long unitsOfB = UNIT_BITS[b];
            int shift = FIRST_UNITS[a] - FIRST_UNITS[b];
            if (unitsOfA == 0 || unitsOfB == 0) {
              return listsMeet(UNITS[a], UNITS[b], shift);
            }
            int ifBelow = shift >> 31;
            long ifNear = (${Math}.abs(shift) - 64) >> 31;
            return (unitsOfA >>> (-shift & ifBelow) & unitsOfB >>> (shift & ~ifBelow) & ifNear) != 0;
            """);
    type.helper(BOOLEAN, "listsMeet")
        .takes(int[].class, "a", "b")
        .takes(int.class, "shift")
        .code(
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
            """);
  }
}
