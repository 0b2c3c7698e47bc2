package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.sets.IntSequence;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sub-registers of the one register at hand, found in a step by index or by register. One map
 * serves all registers in turn, which keep only a compact array.
 */
final class SubRegisterMap {
  private final SubRegIndices indices;
  private final Map<IntSequence, IndexLayout> layouts = new HashMap<>();
  private final BitSet present = new BitSet();
  private final @Nullable SubRegIndex[] bySubRegister;
  private @Nullable Register[] byIndex = {};

  SubRegisterMap(SubRegIndices indices, int registerCount) {
    this.indices = indices;
    this.bySubRegister = new SubRegIndex[registerCount + 1];
    layouts.put(new IntSequence(IndexLayout.EMPTY.indexIds), IndexLayout.EMPTY);
  }

  /** Replaces the content with the sub-registers that a register has so far. */
  void load(Register register) {
    for (int id = present.nextSetBit(0); id >= 0; id = present.nextSetBit(id + 1)) {
      bySubRegister[Objects.requireNonNull(byIndex[id]).id] = null;
      byIndex[id] = null;
    }
    present.clear();
    for (int i = 0; i < register.subRegisters.length; i++) {
      put(register.layout.indices[i], register.subRegisters[i]);
    }
  }

  /** Gives the content to a register. */
  void store(Register register) {
    int[] ids = BitSets.toArray(present);
    register.subRegisters = new Register[ids.length];
    for (int i = 0; i < ids.length; i++) {
      register.subRegisters[i] = Objects.requireNonNull(byIndex[ids[i]]);
    }
    IntSequence key = new IntSequence(ids);
    IndexLayout layout = layouts.get(key);
    if (layout == null) {
      SubRegIndex[] members = new SubRegIndex[ids.length];
      for (int i = 0; i < ids.length; i++) {
        members[i] = indices.get(ids[i]);
      }
      layout = new IndexLayout(layouts.size(), ids, members);
      layouts.put(key, layout);
    }
    register.layout = layout;
  }

  void put(SubRegIndex index, Register subRegister) {
    if (index.id >= byIndex.length) {
      byIndex = Arrays.copyOf(byIndex, 2 * index.id);
    }
    present.set(index.id);
    byIndex[index.id] = subRegister;
    bySubRegister[subRegister.id] = index;
  }

  @Nullable Register at(SubRegIndex index) {
    return index.id < byIndex.length ? byIndex[index.id] : null;
  }

  @Nullable SubRegIndex indexOf(Register subRegister) {
    return bySubRegister[subRegister.id];
  }

  /**
   * The index in {@code register}, which is loaded, of a sub-register of one of its sub-registers.
   */
  SubRegIndex indexOfInner(Register register, Register middle, Register inner) {
    SubRegIndex index = bySubRegister[inner.id];
    if (index == null) {
      throw RegisterProblem.SUBREG_UNREACHABLE.thrownAt(
          register.origin, register.name, middle.name, inner.name);
    }
    return index;
  }
}
