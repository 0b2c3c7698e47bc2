package dev.jtablegen.backend.registers;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.java.PackedData;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Adds the queries on how registers lie in one another. Sub-registers and units are listed by their
 * distance from a base, so all the tuples of one kind share their lists.
 */
final class JavaStructure {
  private final JavaType type;
  private final RegisterInfo info;
  private final ListPool lists = new ListPool();

  JavaStructure(JavaType type, RegisterInfo info) {
    this.type = type;
    this.info = info;
  }

  void add() {
    subRegisters();
    superRegisters();
    tuples();
    units();
    type.table(
        "LISTS", "Lists that registers share, each directly after its length.", lists.toArray());
  }

  private int[] listStarts(ListPool pool, Function<Register, int[]> list) {
    int none = pool.startOf(new int[0]);
    int[] starts =
        JavaRegisterInfo.byRegister(info, register -> pool.startOf(list.apply(register)));
    starts[0] = none;
    return starts;
  }

  private void subRegisters() {
    type.table(
        "INDICES",
        "Where in LISTS each register has its indices, ascending.",
        listStarts(lists, register -> register.layout.indexIds));
    type.table(
        "DISTANCES",
        "Likewise its sub-registers, less its own number.",
        listStarts(lists, JavaStructure::distances));
    type.query(
        INT,
        "subRegister(register, index)",
        "The sub-register at an index, however deep; at no index, the register itself.",
        """
        if (index == 0) {
          return register;
        }
        int list = INDICES[register];
        int found = $T.binarySearch(LISTS, list, list + LISTS[list - 1], index);
        return found < 0 ? 0 : subRegisterAt(register, found - list);
        """,
        Arrays.class);
    type.query(
        INT,
        "subRegisterIndex(register, subRegister)",
        "The index at which one register lies in another.",
        """
        for (int i = 0, count = subRegisterCount(register); i < count; i++) {
          if (subRegisterAt(register, i) == subRegister) {
            return subRegisterIndexAt(register, i);
          }
        }
        return 0;
        """);
    type.query(
        INT,
        "subRegisterCount(register)",
        "The number of registers that lie in a register.",
        "return LISTS[INDICES[register] - 1];");
    type.query(
        INT,
        "subRegisterAt(register, position)",
        "One of the registers that lie in a register, in the order of their indices.",
        "return register + element(DISTANCES[register], position);");
    type.query(
        INT,
        "subRegisterIndexAt(register, position)",
        "The index of {@link #subRegisterAt}.",
        "return element(INDICES[register], position);");
    type.spec.addMethod(
        JavaType.method(
                INT,
                "element(list, position)",
                "return LISTS[list + $T.checkIndex(position, LISTS[list - 1])];",
                Objects.class)
            .addModifiers(PRIVATE, STATIC)
            .build());
  }

  private static int[] distances(Register register) {
    int[] distances = new int[register.subRegisters.length];
    for (int i = 0; i < distances.length; i++) {
      distances[i] = register.subRegisters[i].id - register.id;
    }
    return distances;
  }

  /** These lists differ near the ends of a register file, so they are worked out, not stored. */
  private void superRegisters() {
    type.lazily(
        "Supers",
        tables -> {
          tables.spec.addField(PackedData.field(char[][].class, "OF", CodeBlock.of("invert()")));
          tables.spec.addMethod(
              JavaType.method(
                      TypeName.get(char[][].class),
                      "invert()",
                      """
                      int[] counts = new int[REGISTER_COUNT + 1];
                      for (int outer = 1; outer <= REGISTER_COUNT; outer++) {
                        for (int i = subRegisterCount(outer) - 1; i >= 0; i--) {
                          counts[outer + LISTS[DISTANCES[outer] + i]]++;
                        }
                      }
                      char[][] supers = new char[counts.length][];
                      for (int inner = 0; inner <= REGISTER_COUNT; inner++) {
                        supers[inner] = new char[counts[inner]];
                      }
                      for (int outer = REGISTER_COUNT; outer > 0; outer--) {
                        for (int i = subRegisterCount(outer) - 1; i >= 0; i--) {
                          int inner = outer + LISTS[DISTANCES[outer] + i];
                          supers[inner][--counts[inner]] = (char) outer;
                        }
                      }
                      return supers;
                      """)
                  .addModifiers(PRIVATE, STATIC)
                  .build());
        });
    type.query(
        INT,
        "superRegisterCount(register)",
        "The number of registers that a register lies in.",
        "return Supers.OF[register].length;");
    type.query(
        INT,
        "superRegisterAt(register, position)",
        "One of the registers that a register lies in, in ascending order.",
        "return Supers.OF[register][position];");
  }

  private void tuples() {
    // By first part and then width.
    SortedMap<Integer, Register> tuples = new TreeMap<>();
    for (Register register : info.graph.registers) {
      if (register.covered && register.parts.length > 1) {
        int key = register.parts[0].id << Byte.SIZE | register.parts.length;
        tuples.merge(key, register, (old, other) -> spread(other) < spread(old) ? other : old);
      }
    }
    int[] starts = new int[info.graph.idLimit() + 1];
    for (Register tuple : tuples.values()) {
      starts[tuple.parts[0].id + 1]++;
    }
    for (int id = 1; id < starts.length; id++) {
      starts[id] += starts[id - 1];
    }
    type.lazily(
        "Tuples",
        tables -> {
          tables.table(
              "STARTS",
              "Where in WIDTHS and FOUND the tuples that start with each register are.",
              starts);
          tables.table(
              "WIDTHS", tuples.values().stream().mapToInt(tuple -> tuple.parts.length).toArray());
          tables.table("FOUND", tuples.values().stream().mapToInt(tuple -> tuple.id).toArray());
        });
    type.query(
        INT,
        "tuple(first, width)",
        "The register made of {@code width} parts from {@code first} on; of several, the one that skips least.",
        """
        if (width == 1) {
          return first;
        }
        int found = $T.binarySearch(Tuples.WIDTHS, Tuples.STARTS[first], Tuples.STARTS[first + 1], width);
        return found < 0 ? 0 : Tuples.FOUND[found];
        """,
        Arrays.class);
  }

  /** How far apart a tuple's parts are numbered, where a step back counts as a wrap round. */
  private int spread(Register tuple) {
    int spread = 0;
    for (int i = 1; i < tuple.parts.length; i++) {
      spread += Math.floorMod(tuple.parts[i].id - tuple.parts[i - 1].id, info.graph.idLimit());
    }
    return spread;
  }

  private void units() {
    type.table("FIRST_UNITS", JavaRegisterInfo.byRegister(info, register -> register.units[0]));
    type.table(
        "UNITS",
        "Likewise its units, less the first of them.",
        listStarts(
            lists,
            register ->
                Arrays.stream(register.units).map(unit -> unit - register.units[0]).toArray()));
    Map<Long, Integer> masks = new LinkedHashMap<>();
    type.table(
        "UNIT_LANES",
        "Likewise the lanes of its units, as positions in UNIT_MASKS.",
        listStarts(
            lists,
            register ->
                Arrays.stream(info.lanes.ofUnits(register))
                    .mapToInt(mask -> masks.computeIfAbsent(mask, unused -> masks.size()))
                    .toArray()));
    type.table("UNIT_MASKS", masks.keySet().stream().mapToLong(Long::longValue).toArray());
    type.query(
        INT,
        "unitCount(register)",
        "The number of units, the atoms of overlap, that a register takes up.",
        "return LISTS[UNITS[register] - 1];");
    type.query(
        INT,
        "unitAt(register, position)",
        "One of a register's units, in ascending order.",
        "return FIRST_UNITS[register] + element(UNITS[register], position);");
    type.query(
        LONG,
        "unitLanesAt(register, position)",
        "The lanes of a register that {@link #unitAt} stands for.",
        "return UNIT_MASKS[element(UNIT_LANES[register], position)];");
    type.query(
        BOOLEAN,
        "overlap(a, b)",
        "Whether two registers share a unit, so that writing one changes the other.",
        """
        int i = UNITS[a];
        int j = UNITS[b];
        int endA = i + LISTS[i - 1];
        int endB = j + LISTS[j - 1];
        int shift = FIRST_UNITS[a] - FIRST_UNITS[b];
        if (shift > LISTS[endB - 1] || -shift > LISTS[endA - 1]) {
          return false;
        }
        while (i < endA && j < endB) {
          int difference = shift + LISTS[i] - LISTS[j];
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
