package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Gives each register its parts and all that lies inside them as sub-registers, and its units. A
 * nested sub-register keeps its index where that is free, and otherwise takes a composite one.
 *
 * <p>Afterwards a register has one index for each register inside it, and one register at each
 * index. The choice of indices follows the algorithm of LLVM's TableGen, because their names and
 * numbers show in the output.
 */
final class NestedSubRegisters {
  private static final int MAX_DEPTH = 256;

  private final SubRegIndices indices;
  private final RegisterUnits units;
  private final SubRegisterMap map;
  private final BitSet started = new BitSet();
  private final BitSet finished = new BitSet();

  /** Sub-registers of the register at hand that still lack an index in it. */
  private final BitSet displaced = new BitSet();

  NestedSubRegisters(SubRegIndices indices, RegisterUnits units, SubRegisterMap map) {
    this.indices = indices;
    this.units = units;
    this.map = map;
  }

  void addTo(List<Register> registers) {
    for (Register register : registers) {
      visit(register, 0);
    }
  }

  private void visit(Register register, int depth) {
    if (finished.get(register.id)) {
      return;
    } else if (started.get(register.id)) {
      throw RegisterProblem.SUBREG_CYCLE.thrownAt(register.origin, register.name);
    } else if (depth > MAX_DEPTH) {
      throw register.pastLimit(MAX_DEPTH, "levels of sub-registers");
    }
    started.set(register.id);
    for (int i = 0; i < register.parts.length; i++) {
      register.partIndices.get(i).artificial &= register.parts[i].traits.artificial();
    }
    for (Register part : register.parts) {
      visit(part, depth + 1);
      register.hasDisjointParts |= part.hasDisjointParts || register.parts.length > 1;
      register.height = Math.max(register.height, part.height + 1);
    }
    if (register.height > MAX_DEPTH) {
      throw register.pastLimit(MAX_DEPTH, "levels of sub-registers");
    } else if (register.parts.length > 0) {
      index(register);
    }
    units.assign(register);
    for (Register alias : register.aliases) {
      if (!started.get(alias.id)) {
        units.create(List.of(register, alias));
      }
    }
    finished.set(register.id);
  }

  private void index(Register register) {
    map.load(register);
    for (int i = 0; i < register.parts.length; i++) {
      place(register, register.partIndices.get(i), register.parts[i]);
    }
    for (Register part : register.parts) {
      for (int i = 0; i < part.subRegisters.length; i++) {
        if (map.at(part.layout.indices[i]) == null) {
          place(register, part.layout.indices[i], part.subRegisters[i]);
        } else {
          displaced.set(part.subRegisters[i].id);
        }
      }
    }
    List<SubRegIndex> routes = new ArrayList<>(register.partIndices);
    placeByKnownComposites(register, routes);
    placeByNewComposites(register, routes);
    map.store(register);
    for (SubRegIndex index : register.layout.indices) {
      index.onlyInCoveredRegisters &= register.covered;
    }
    learnPieces(register);
  }

  /** Each sub-register that this places is added to the routes, as a way to those inside it. */
  private void placeByKnownComposites(Register register, List<SubRegIndex> routes) {
    for (int next = 0; next < routes.size() && !displaced.isEmpty(); next++) {
      SubRegIndex route = routes.get(next);
      Register middle = Objects.requireNonNull(map.at(route));
      for (int i = 0; i < middle.subRegisters.length; i++) {
        SubRegIndex composite = route.then(middle.layout.indices[i]);
        if (composite != null && map.at(composite) == null && take(middle.subRegisters[i])) {
          place(register, composite, middle.subRegisters[i]);
          routes.add(composite);
        }
      }
    }
  }

  /** Where several routes reach a sub-register, its new index must be named after the last. */
  private void placeByNewComposites(Register register, List<SubRegIndex> routes) {
    for (int next = routes.size() - 1; next >= 0 && !displaced.isEmpty(); next--) {
      SubRegIndex route = routes.get(next);
      Register middle = Objects.requireNonNull(map.at(route));
      for (int i = 0; i < middle.subRegisters.length; i++) {
        Register inner = middle.subRegisters[i];
        if (take(inner)) {
          SubRegIndex composite = indices.composite(route, middle.layout.indices[i]);
          if (map.at(composite) != null && map.at(composite) != inner) {
            throw RegisterProblem.SUBREG_UNREACHABLE.thrownAt(
                register.origin, register.name, middle.name, inner.name);
          }
          place(register, composite, inner);
        }
      }
    }
  }

  private boolean take(Register subRegister) {
    boolean wasDisplaced = displaced.get(subRegister.id);
    displaced.clear(subRegister.id);
    return wasDisplaced;
  }

  private void place(Register register, SubRegIndex index, Register subRegister) {
    SubRegIndex earlier = map.indexOf(subRegister);
    if (earlier != null && earlier != index) {
      throw RegisterProblem.SUBREG_REPEATED.thrownAt(
          register.origin, register.name, subRegister.name, earlier.name, index.name);
    }
    map.put(index, subRegister);
  }

  /** A part that is covered by its own parts shows which indices fill its index. */
  private void learnPieces(Register register) {
    for (int i = 0; i < register.parts.length; i++) {
      Register part = register.parts[i];
      SubRegIndex whole = register.partIndices.get(i);
      if (part.covered && whole.pieces.isEmpty() && !hasArtificialPlace(part)) {
        List<SubRegIndex> pieces = new ArrayList<>();
        for (Register piece : part.parts) {
          pieces.add(map.indexOfInner(register, part, piece));
        }
        whole.pieces = pieces;
      }
    }
  }

  private static boolean hasArtificialPlace(Register register) {
    boolean artificial = register.traits.artificial();
    for (SubRegIndex index : register.partIndices) {
      artificial |= index.artificial;
    }
    return artificial;
  }
}
