package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.sets.BitSets;
import java.util.function.ToIntFunction;

/**
 * Adds the queries that walk a register's units, sub-registers and super-registers. Each kind of
 * list is spread out on first use from the shared tables of {@link JavaStructure}.
 *
 * <p>A walk spends its time on mispredicting where it ends. So the counts have a table of their
 * own, which answers one load sooner than an array's length, and are masked, which shows HotSpot
 * that the caller's loop is too short to need a safepoint.
 */
record JavaWalks(GeneratedType type, Registers registers) {
  private static final TypeName LISTS = TypeName.get(char[][].class);

  void add() {
    walk(
        "unit",
        "The number of units, the atoms of overlap, that a register takes up.",
        "One of a register's units, in ascending order.",
        register -> register.units().length,
        "spread(UNITS, FIRST_UNITS)");
    walk(
        "subRegister",
        "The number of registers that lie in a register.",
        "One of the registers that lie in a register, in the order of their indices.",
        register -> register.subRegisterIds().length,
        "spread(DISTANCES, null)");
    walk(
        "superRegister",
        "The number of registers that a register lies in.",
        "One of the registers that a register lies in; those with the fewest sub-registers come first.",
        register -> registers.superRegisterIds(register).length,
        "invertDistances()");
    spread();
    invertDistances();
    lengths();
  }

  private void walk(
      String element, String countDoc, String atDoc, ToIntFunction<Register> count, String lists) {
    String holder = JavaNames.upperCamel(element + "Lists");
    type.holder(holder)
        .table(char[][].class, "OF", lists)
        .table(char[].class, "COUNTS", "lengths(OF)");
    int longest = registers.all().stream().mapToInt(count).max().orElseThrow();
    type.query(INT, element + "Count", "register")
        .doc(countDoc)
        .returns(holder + ".COUNTS[register] & " + BitSets.maskFor(longest));
    type.query(INT, element + "At", "register", "position")
        .doc(atDoc)
        .returns(holder + ".OF[register][position]");
  }

  private void spread() {
    type.helper(LISTS, "spread")
        .takes(int[][].class, "offsets")
        .takes(int[].class, "bases")
        .code(
            """
            char[][] lists = new char[offsets.length][];
            for (int register = 0; register < lists.length; register++) {
              int base = bases == null ? register : bases[register];
              lists[register] = new char[offsets[register].length];
              for (int i = 0; i < lists[register].length; i++) {
                lists[register][i] = (char) (base + offsets[register][i]);
              }
            }
            return lists;
            """);
  }

  /** These lists differ near the ends of a register file, so they are worked out, not stored. */
  private void invertDistances() {
    type.helper(LISTS, "invertDistances")
        .code(
            """
            int[] counts = new int[REGISTER_COUNT + 1];
            int[] bySize = new int[REGISTER_COUNT + 1];
            for (int outer = 1; outer <= REGISTER_COUNT; outer++) {
              bySize[outer] = DISTANCES[outer].length << 16 | outer;
              for (int distance : DISTANCES[outer]) {
                counts[outer + distance]++;
              }
            }
            char[][] supers = new char[counts.length][];
            for (int inner = 0; inner <= REGISTER_COUNT; inner++) {
              supers[inner] = new char[counts[inner]];
            }
            ${Arrays}.sort(bySize);
            for (int rank = REGISTER_COUNT; rank > 0; rank--) {
              int outer = (char) bySize[rank];
              for (int distance : DISTANCES[outer]) {
                supers[outer + distance][--counts[outer + distance]] = (char) outer;
              }
            }
            return supers;
            """);
  }

  private void lengths() {
    type.helper(TypeName.get(char[].class), "lengths")
        .takes(char[][].class, "lists")
        .code(
            """
            char[] lengths = new char[lists.length];
            for (int i = 0; i < lengths.length; i++) {
              lengths[i] = (char) lists[i].length;
            }
            return lengths;
            """);
  }
}
