package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** Writes an {@code MCRegisterDesc} for each register, and the lists that these point into. */
final class CppDescriptors {
  /**
   * A descriptor packs a register's first unit into this many bits, below the offset of the rest.
   */
  private static final int UNIT_BITS = 12;

  private final CppWriter out;
  private final Registers registers;

  /** For each register id, the last register in whose list of sub-registers it was put. */
  private final int[] listedFor;

  /** For each register id, the id of its index in the register at hand. */
  private final int[] indexOf;

  CppDescriptors(CppWriter out, Registers registers) {
    this.out = out;
    this.registers = registers;
    this.indexOf = new int[registers.idLimit()];
    this.listedFor = new int[registers.idLimit()];
  }

  void write() {
    List<Register> all = registers.all();
    List<int[]> differences = new ArrayList<>();
    List<int[]> indexLists = new ArrayList<>();
    List<String> names = new ArrayList<>(List.of(""));
    for (Register register : all) {
      int[] inside = register.subRegisterIds();
      int[] indexIds = register.indexIds();
      for (int i = 0; i < inside.length; i++) {
        indexOf[inside[i]] = indexIds[i];
      }
      listSubRegisters(register, register, inside, 0);
      differences.add(differences(register.id(), 0, inside));
      differences.add(differences(register.id(), 0, registers.superRegisterIds(register)));
      differences.add(differences(register.units()[0], 1, register.units()));
      for (int i = 0; i < inside.length; i++) {
        indexIds[i] = indexOf[inside[i]];
      }
      indexLists.add(indexIds);
      names.add(register.name());
    }
    SequenceTable lists = new SequenceTable(differences, "0");
    SequenceTable indices = new SequenceTable(indexLists, "");
    out.array("extern const int16_t ${target}RegDiffLists[]", () -> lists.write(out));
    SequenceTable lanes = writeLanes();
    out.array("\nextern const uint16_t ${target}SubRegIdxLists[]", () -> indices.write(out));
    out.print("\n");
    SequenceTable strings = SequenceTable.ofStrings(names);
    strings.defineStrings(out, "extern const char ${target}RegStrings[]");

    out.print("extern const MCRegisterDesc ${target}RegDesc[] = { // Descriptors\n");
    out.with("offset", strings.offsetOf(0)).print("  { ${offset}, 0, 0, 0, 0, 0, 0, 0 },\n");
    for (int i = 0; i < all.size(); i++) {
      Register register = all.get(i);
      out.with("text", strings.offsetOf(register.id()))
          .with("subs", lists.offsetOf(3 * i))
          .with("supers", lists.offsetOf(3 * i + 1))
          .with("indices", indices.offsetOf(i))
          .with("units", packUnits(register, lists.offsetOf(3 * i + 2)))
          .with("lanes", lanes.offsetOf(i))
          .with("constant", register.traits().constant() ? 1 : 0)
          .with("artificial", register.traits().artificial() ? 1 : 0)
          .print(
              "  { ${text}, ${subs}, ${supers}, ${indices}, ${units}, ${lanes}, ${constant}, ${artificial} },\n");
    }
    out.print("};\n\n");
  }

  /** Lists parts depth first, each followed by whatever else lies in it; returns the new count. */
  private int listSubRegisters(Register root, Register register, int[] list, int listed) {
    int count = listed;
    for (Register part : register.parts()) {
      if (listedFor[part.id()] != root.id()) {
        listedFor[part.id()] = root.id();
        list[count] = part.id();
        count = listSubRegisters(root, part, list, count + 1);
      }
    }
    for (int subRegister : register.subRegisterIds()) {
      if (listedFor[subRegister] != root.id()) {
        listedFor[subRegister] = root.id();
        list[count++] = subRegister;
      }
    }
    return count;
  }

  /** The steps from {@code start} through a list, from its position {@code first} on. */
  private static int[] differences(int start, int first, int[] list) {
    int[] steps = new int[list.length - first];
    for (int i = first, previous = start; i < list.length; previous = list[i++]) {
      steps[i - first] = (short) (list[i] - previous);
    }
    return steps;
  }

  private static long packUnits(Register register, long offset) {
    if (register.units()[0] >> UNIT_BITS != 0) {
      throw register.pastLimit(1 << UNIT_BITS, "register units in LLVM's C++");
    } else if (offset >> (Integer.SIZE - UNIT_BITS) != 0) {
      throw register.pastLimit(
          1 << (Integer.SIZE - UNIT_BITS), "entries in the register lists of LLVM's C++");
    }
    return offset << UNIT_BITS | register.units()[0];
  }

  /** The table holds ints, so each mask goes in as its rank among the masks, taken as unsigned. */
  private SequenceTable writeLanes() {
    List<long[]> lists = new ArrayList<>();
    TreeSet<Long> distinct = new TreeSet<>(Long::compareUnsigned);
    long[] previous = {};
    for (Register register : registers.all()) {
      long[] list = registers.lanes().ofUnits(register);
      // Tuples of one kind come together and have equal lists, so one array serves them all.
      if (!Arrays.equals(list, previous)) {
        previous = list;
        for (long mask : list) {
          distinct.add(mask);
        }
      }
      lists.add(previous);
    }
    List<Long> masks = List.copyOf(distinct);
    List<int[]> ranked = new ArrayList<>();
    for (int i = 0; i < lists.size(); i++) {
      boolean repeats = i > 0 && lists.get(i) == lists.get(i - 1);
      ranked.add(repeats ? ranked.get(i - 1) : rank(lists.get(i), masks));
    }
    SequenceTable table = new SequenceTable(ranked, "");
    out.array(
        "\nextern const LaneBitmask ${target}LaneMaskLists[]",
        () -> table.write(out, rank -> out.raw(CppRegisters.laneMask(masks.get(rank)))));
    return table;
  }

  private static int[] rank(long[] list, List<Long> masks) {
    int[] ranks = new int[list.length];
    for (int i = 0; i < list.length; i++) {
      ranks[i] = masks.indexOf(list[i]);
    }
    return ranks;
  }
}
