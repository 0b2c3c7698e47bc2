package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The units of overlap: one for each register without parts, and one for each pair of aliases. */
public final class RegisterUnits {
  private final List<List<Register>> roots = new ArrayList<>();
  final BitSet artificial = new BitSet();
  private final BitSet scratch = new BitSet();

  RegisterUnits() {}

  public int count() {
    return roots.size();
  }

  /** The one or two registers that a unit was made for. */
  public List<Register> roots(int unit) {
    return roots.get(unit);
  }

  /** Gives a register the units of its parts, which must have theirs, or else one of its own. */
  void assign(Register register) {
    if (register.parts.length == 0) {
      create(List.of(register));
      return;
    }
    BitSets.addAll(scratch, register.units);
    for (Register part : register.parts) {
      BitSets.addAll(scratch, part.units);
    }
    register.units = BitSets.toArray(scratch);
    scratch.clear();
  }

  /** Makes a unit that just these registers have, and those that will be built of them. */
  void create(List<Register> owners) {
    int unit = roots.size();
    roots.add(owners);
    for (Register owner : owners) {
      owner.units = Arrays.copyOf(owner.units, owner.units.length + 1);
      owner.units[owner.units.length - 1] = unit;
      if (owner.traits.artificial()) {
        artificial.set(unit);
      }
    }
  }
}
