package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds the sub-registers that no definition lists: a register that is covered by its parts lies
 * inside any covered register that holds them all, as {@code v[1:2]} lies inside {@code v[0:3]}.
 *
 * <p>Every register must have its nested sub-registers already, and no two may lie inside each
 * other. The search follows the algorithm of LLVM's TableGen, because the indices that it makes up
 * are numbered in the order found.
 */
final class SpanningSubRegisters {
  private final SubRegisterMap map;
  private final Concatenations concatenations;

  /** For each layout, the indices whose compositions with all of its indices are recorded. */
  private final List<BitSet> composedWith = new ArrayList<>();

  SpanningSubRegisters(SubRegIndices indices, SubRegisterMap map) {
    this.map = map;
    this.concatenations = new Concatenations(indices);
  }

  void addTo(List<Register> registers) {
    // For each register, the covered registers of several parts that start with it.
    Register[][] startingWith = new Register[registers.size() + 1][0];
    for (Register register : registers) {
      if (register.covered && register.parts.length > 1) {
        Register[] earlier = startingWith[register.parts[0].id];
        startingWith[register.parts[0].id] = Arrays.copyOf(earlier, earlier.length + 1);
        startingWith[register.parts[0].id][earlier.length] = register;
      }
    }
    for (Register register : registers) {
      if (register.covered && register.subRegisters.length > 1) {
        complete(register, startingWith);
      }
    }
  }

  private void complete(Register register, Register[][] startingWith) {
    map.load(register);
    List<Register> found = new ArrayList<>(Arrays.asList(register.subRegisters));
    for (int next = 0; next < found.size(); next++) {
      for (Register candidate : startingWith[found.get(next).id]) {
        SubRegIndex index = candidate == register ? null : indexFor(candidate);
        if (index != null && map.at(index) == null) {
          checkDistinct(register, candidate);
          map.put(index, candidate);
          found.add(candidate);
        }
      }
    }
    if (found.size() > register.subRegisters.length) {
      for (int i = register.subRegisters.length; i < found.size(); i++) {
        recordCompositions(register, found.get(i));
      }
      map.store(register);
    }
  }

  /** The index of a candidate that is not a sub-register yet, though all of its parts are. */
  private @Nullable SubRegIndex indexFor(Register candidate) {
    Register[] parts = candidate.parts;
    // The last part is the likeliest to stick out.
    boolean isNew = map.indexOf(parts[parts.length - 1]) != null && map.indexOf(candidate) == null;
    return isNew ? concatenations.spanning(parts, map) : null;
  }

  private static void checkDistinct(Register register, Register inside) {
    // One that holds it has all of its units but those for aliases, which rules out nearly all.
    boolean mayHoldIt = inside.units.length + register.aliases.size() >= register.units.length;
    if (mayHoldIt && Arrays.asList(inside.subRegisters).contains(register)) {
      throw RegisterProblem.SAME_PARTS
          .in(register.origin, register.name, inside.name)
          .withNote(inside.origin.location(), "'" + inside.name + "' is defined here")
          .toException();
    }
  }

  private void recordCompositions(Register register, Register middle) {
    SubRegIndex outer = Objects.requireNonNull(map.indexOf(middle));
    while (composedWith.size() <= middle.layout.id) {
      composedWith.add(new BitSet());
    }
    BitSet done = composedWith.get(middle.layout.id);
    if (!done.get(outer.id)) {
      done.set(outer.id);
      for (int i = 0; i < middle.subRegisters.length; i++) {
        outer.compose(
            middle.layout.indices[i], map.indexOfInner(register, middle, middle.subRegisters[i]));
      }
    }
  }
}
