package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The numbers that debug information uses for registers, in each flavour that the target has. */
public final class DwarfNumbers {
  public static final int NONE = -1;

  /** The registers that have numbers, their own or an alias's, in {@link RegisterOrder}. */
  private final List<Register> numbered;

  private final int flavours;

  private final Map<Register, List<Long>> own = new HashMap<>();
  private final Map<Register, List<Long>> effective = new HashMap<>();

  DwarfNumbers(RegisterSets sets) {
    int longest = 0;
    for (Register register : sets.all()) {
      List<Long> numbers = register.isTuple ? List.of() : register.origin.getLongs("DwarfNumbers");
      for (long number : numbers) {
        RegisterProblem.inRange(
            register.origin, "DwarfNumbers", number, Integer.MIN_VALUE, Integer.MAX_VALUE);
      }
      if (!numbers.isEmpty()) {
        own.put(register, numbers);
        longest = Math.max(longest, numbers.size());
      }
    }
    effective.putAll(own);
    for (Register register : sets.all()) {
      Optional<DefRecord> alias = register.origin.findDef("DwarfAlias");
      if (alias.isPresent() && !register.isTuple) {
        effective.put(
            register,
            effective.getOrDefault(sets.element(alias.get(), register.origin), List.of()));
      }
    }
    flavours = longest;
    numbered = new ArrayList<>(sets.all());
    numbered.retainAll(effective.keySet());
    numbered.sort(RegisterOrder.INSTANCE);
  }

  public List<Register> numbered() {
    return Collections.unmodifiableList(numbered);
  }

  public int flavours() {
    return flavours;
  }

  /** A register's number; a negative one means that it has none. */
  public int numberOf(Register register, int flavour) {
    return pick(effective, register, flavour);
  }

  /** The register that each number stands for; of several with one number, the last. */
  public SortedMap<Integer, Register> registers(int flavour) {
    SortedMap<Integer, Register> registers = new TreeMap<>();
    for (Register register : numbered) {
      int number = pick(own, register, flavour);
      if (number >= 0) {
        registers.put(number, register);
      }
    }
    return registers;
  }

  private static int pick(Map<Register, List<Long>> table, Register register, int flavour) {
    List<Long> numbers = table.getOrDefault(register, List.of());
    return flavour < numbers.size() ? numbers.get(flavour).intValue() : NONE;
  }
}
