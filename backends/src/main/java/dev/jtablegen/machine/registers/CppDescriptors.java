package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/** Writes an {@code MCRegisterDesc} for each register, and the lists that these point into. */
final class CppDescriptors {
  /**
   * A descriptor packs a register's first unit into this many bits, below the offset of the rest.
   */
  private static final int UNIT_BITS = 12;

  private final CppOutput out;
  private final RegisterInfo info;
  private final SubRegisterMap map;

  /** For each register id, the last register in whose list of sub-registers it was put. */
  private final int[] listedFor;

  CppDescriptors(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
    this.map = info.graph.newMap();
    this.listedFor = new int[info.graph.idLimit()];
  }

  void write(Job job, Register[][] superRegisters) {
    List<Register> registers = info.graph.registers;
    List<int[]> differences = new ArrayList<>();
    List<int[]> indexLists = new ArrayList<>();
    List<String> names = new ArrayList<>(List.of(""));
    for (Register register : registers) {
      Register[] inside = new Register[register.subRegisters.length];
      listSubRegisters(register, register, inside, 0);
      differences.add(differences(register, inside));
      differences.add(differences(register, superRegisters[register.id]));
      differences.add(unitDifferences(register));
      indexLists.add(indicesOf(register, inside));
      names.add(register.name);
    }
    TextOutput text = out.text;
    SequenceTable lists = new SequenceTable(differences, Optional.of("0"));
    out.print("extern const int16_t $TRegDiffLists[] = {\n");
    lists.write(text, text::append);
    out.print("};\n\nextern const LaneBitmask $TLaneMaskLists[] = {\n");
    SequenceTable lanes = writeLanes();
    out.print("};\n\nextern const uint16_t $TSubRegIdxLists[] = {\n");
    SequenceTable indices = new SequenceTable(indexLists, Optional.empty());
    indices.write(text, text::append);
    out.print("};\n\n");
    SequenceTable strings = SequenceTable.ofStrings(names);
    strings.defineStrings(job, "extern const char " + out.target + "RegStrings[]");

    out.print("extern const MCRegisterDesc $TRegDesc[] = { // Descriptors\n");
    out.print("  { $1, 0, 0, 0, 0, 0, 0, 0 },\n", strings.offsetOf(0));
    for (int i = 0; i < registers.size(); i++) {
      Register register = registers.get(i);
      text.append("  { ").append(strings.offsetOf(register.id));
      text.append(", ").append(lists.offsetOf(3 * i));
      text.append(", ").append(lists.offsetOf(3 * i + 1));
      text.append(", ").append(indices.offsetOf(i));
      text.append(", ").append(packUnits(register, lists.offsetOf(3 * i + 2)));
      text.append(", ").append(lanes.offsetOf(i));
      text.append(register.traits.constant() ? ", 1" : ", 0");
      text.append(register.traits.artificial() ? ", 1 },\n" : ", 0 },\n");
    }
    out.print("};\n\n");
  }

  /** Lists parts depth first, each followed by whatever else lies in it; returns the new count. */
  private int listSubRegisters(Register root, Register register, Register[] list, int listed) {
    int count = listed;
    for (Register part : register.parts) {
      if (listedFor[part.id] != root.id) {
        listedFor[part.id] = root.id;
        list[count] = part;
        count = listSubRegisters(root, part, list, count + 1);
      }
    }
    for (Register subRegister : register.subRegisters) {
      if (listedFor[subRegister.id] != root.id) {
        listedFor[subRegister.id] = root.id;
        list[count++] = subRegister;
      }
    }
    return count;
  }

  private int[] indicesOf(Register register, Register[] inside) {
    map.load(register);
    int[] ids = new int[inside.length];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = Objects.requireNonNull(map.indexOf(inside[i])).id;
    }
    return ids;
  }

  private static int[] differences(Register start, Register[] list) {
    int[] steps = new int[list.length];
    for (int i = 0, previous = start.id; i < steps.length; previous = list[i++].id) {
      steps[i] = (short) (list[i].id - previous);
    }
    return steps;
  }

  private static int[] unitDifferences(Register register) {
    int[] steps = new int[register.units.length - 1];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = (short) (register.units[i + 1] - register.units[i]);
    }
    return steps;
  }

  private static long packUnits(Register register, long offset) {
    if (register.units[0] >> UNIT_BITS != 0) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          register.origin, register.name, 1 << UNIT_BITS, "register units in LLVM's C++");
    } else if (offset >> (Integer.SIZE - UNIT_BITS) != 0) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          register.origin,
          register.name,
          1 << (Integer.SIZE - UNIT_BITS),
          "entries in the register lists of LLVM's C++");
    }
    return offset << UNIT_BITS | register.units[0];
  }

  /** The table holds ints, so each mask goes in as its rank among the masks, taken as unsigned. */
  private SequenceTable writeLanes() {
    List<long[]> lists = new ArrayList<>();
    TreeSet<Long> distinct = new TreeSet<>(Long::compareUnsigned);
    long[] previous = {};
    for (Register register : info.graph.registers) {
      long[] list = info.lanes.ofUnits(register);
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
    IdentityHashMap<long[], int[]> ranks = new IdentityHashMap<>();
    List<int[]> ranked = new ArrayList<>();
    for (long[] list : lists) {
      ranked.add(ranks.computeIfAbsent(list, unused -> rank(list, masks)));
    }
    SequenceTable table = new SequenceTable(ranked, Optional.empty());
    table.write(out.text, rank -> out.text.append(CppOutput.laneMask(masks.get(rank))));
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
