package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.sets.IntSequence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out which registers lie inside which, and at what index.
 *
 * <p>Registers and units are complete once it is built. Compositions are not until {@link
 * #completeCompositions}, which must wait for class inference.
 */
final class RegisterGraph {
  final List<Register> registers;
  final RegisterUnits units = new RegisterUnits();

  /** Every register, each after its sub-registers. */
  private final List<Register> innermostFirst = new ArrayList<>();

  private final SubRegIndices indices;
  private final SubRegisterMap map;

  /** For each register, a number shared by those that have the same indices at every depth. */
  private final int[] shapes;

  private int @Nullable [][] superRegisters;

  RegisterGraph(List<Register> registers, SubRegIndices indices) {
    this.registers = registers;
    this.indices = indices;
    this.map = new SubRegisterMap(indices, registers.size());
    this.shapes = new int[idLimit()];
    new NestedSubRegisters(indices, units, map).addTo(registers);
    new SpanningSubRegisters(indices, map).addTo(registers);
    Map<IntSequence, Integer> known = new HashMap<>();
    for (Register register : registers) {
      classify(register, known);
    }
  }

  /** The length of an array that is indexed by register id. */
  int idLimit() {
    return registers.size() + 1;
  }

  Register get(int id) {
    return registers.get(id - 1);
  }

  /** For each register id, those of the registers that hold it, each after those inside it. */
  synchronized int[][] superRegisters() {
    if (superRegisters != null) {
      return superRegisters;
    }
    int[] counts = new int[idLimit()];
    for (Register register : registers) {
      for (Register subRegister : register.subRegisters) {
        counts[subRegister.id]++;
      }
    }
    int[][] supers = new int[counts.length][];
    for (int id = 0; id < counts.length; id++) {
      supers[id] = new int[counts[id]];
    }
    for (int i = innermostFirst.size() - 1; i >= 0; i--) {
      Register register = innermostFirst.get(i);
      for (Register subRegister : register.subRegisters) {
        supers[subRegister.id][--counts[subRegister.id]] = register.id;
      }
    }
    superRegisters = supers;
    return supers;
  }

  /** The ids of some registers, of all inside them, and of all that these cover between them. */
  BitSet coveredBy(List<Register> given) {
    BitSet covered = new BitSet();
    for (Register register : given) {
      covered.set(register.id);
      BitSets.addAll(covered, register.subRegisterIds());
    }
    if (covered.isEmpty()) {
      return covered;
    }
    for (Register register : innermostFirst) {
      Register[] inside = register.subRegisters;
      int held = 0;
      while (held < inside.length && covered.get(inside[held].id)) {
        held++;
      }
      if (register.covered && held > 0 && held == inside.length) {
        covered.set(register.id);
      }
    }
    return covered;
  }

  /** Records every composition that some register shows; one register of each shape will do. */
  void completeCompositions(Diagnostics diagnostics) {
    // A composition that was declared, or that placed a sub-register, overrides without a warning.
    BitSet[] settled = new BitSet[indices.idLimit()];
    for (SubRegIndex index : indices.all()) {
      settled[index.id] = (BitSet) index.inners.clone();
    }
    BitSet done = new BitSet();
    for (Register register : registers) {
      if (!done.get(shapes[register.id])) {
        done.set(shapes[register.id]);
        map.load(register);
        for (int i = 0; i < register.subRegisters.length; i++) {
          compose(register, i, settled, diagnostics);
        }
      }
    }
  }

  /** Records those that lead through the sub-register at a position. */
  private void compose(Register register, int position, BitSet[] settled, Diagnostics diagnostics) {
    SubRegIndex outer = register.layout.indices[position];
    Register middle = register.subRegisters[position];
    for (int i = 0; i < middle.subRegisters.length; i++) {
      SubRegIndex inner = middle.layout.indices[i];
      SubRegIndex here = map.indexOfInner(register, middle, middle.subRegisters[i]);
      SubRegIndex elsewhere = outer.compose(inner, here);
      if (elsewhere != here && !elsewhere.isDeclaredComposite()) {
        outer.ambiguousInners.set(inner.id);
      }
      if (elsewhere != here && !settled[outer.id].get(inner.id)) {
        settled[outer.id].set(inner.id);
        diagnostics.report(
            RegisterProblem.COMPOSITION_AMBIGUOUS.in(
                register.origin, register.name, outer.name, inner.name, here.name, elsewhere.name));
      }
    }
  }

  /** Gives a register its shape, after those inside it. */
  private int classify(Register register, Map<IntSequence, Integer> known) {
    if (shapes[register.id] != 0) {
      return shapes[register.id];
    }
    shapes[register.id] = -1;
    Register[] inside = register.subRegisters;
    int[] signature = new int[inside.length + 1];
    signature[inside.length] = register.layout.id;
    for (int i = 0; i < inside.length; i++) {
      signature[i] = classify(inside[i], known);
      register.layout.indices[i].artificial &=
          register.traits.artificial() || inside[i].traits.artificial();
    }
    Integer earlier = known.putIfAbsent(new IntSequence(signature), known.size() + 1);
    shapes[register.id] = earlier == null ? known.size() : earlier;
    innermostFirst.add(register);
    return shapes[register.id];
  }
}
