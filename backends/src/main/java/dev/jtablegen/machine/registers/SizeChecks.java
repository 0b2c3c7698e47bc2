package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.List;

/** Checks that types fit their classes, and sub-registers their parents, in every mode. */
final class SizeChecks {
  private final RegisterGraph graph;
  private final HwModes modes;
  private final Diagnostics diagnostics;
  private final BitSet reportedIndices = new BitSet();

  SizeChecks(RegisterGraph graph, HwModes modes, Diagnostics diagnostics) {
    this.graph = graph;
    this.modes = modes;
    this.diagnostics = diagnostics;
  }

  void check(List<RegisterClass> declared) {
    for (RegisterClass registerClass : declared) {
      checkTypes(registerClass);
    }
    for (int mode = 0; mode < modes.count(); mode++) {
      checkParts(declared, mode);
    }
  }

  private void checkTypes(RegisterClass registerClass) {
    for (int mode = 0; mode < modes.count(); mode++) {
      ClassSize size = registerClass.sizes.get(mode);
      int bits = Math.min(size.bits(), size.spillBits());
      for (ValueType type : registerClass.traits.types().get(mode)) {
        if (hasSize(type) && type.def().getLong("Size") > bits) {
          diagnostics.report(
              RegisterProblem.TYPE_WIDER_THAN_CLASS.in(
                  registerClass.origin,
                  registerClass.name,
                  bits,
                  modes.phrase(mode),
                  type.name(),
                  type.def().getLong("Size")));
          return;
        }
      }
    }
  }

  /**
   * A register is as large as the largest class that holds it or, if none states a size, as the
   * largest place that it has in another register.
   */
  private void checkParts(List<RegisterClass> declared, int mode) {
    int[] byClass = new int[graph.idLimit()];
    int[] byPlace = new int[graph.idLimit()];
    for (RegisterClass registerClass : declared) {
      if (statesSize(registerClass, mode)) {
        int bits = registerClass.sizes.get(mode).bits();
        for (Register register : registerClass.registers) {
          byClass[register.id] = Math.max(byClass[register.id], bits);
        }
      }
    }
    for (Register register : graph.registers) {
      for (int i = 0; i < register.parts.length; i++) {
        int id = register.parts[i].id;
        byPlace[id] = Math.max(byPlace[id], register.partIndices.get(i).sizes[mode]);
      }
    }
    IndexLayout checked = IndexLayout.EMPTY;
    int checkedBits = 0;
    for (Register register : graph.registers) {
      int bits = byClass[register.id] != 0 ? byClass[register.id] : byPlace[register.id];
      if (bits != 0
          && bits != SubRegIndex.UNKNOWN
          && (register.layout != checked || bits != checkedBits)) {
        checked = register.layout;
        checkedBits = bits;
        checkIndices(register, bits, mode);
      }
    }
  }

  /** Reports one index of a register, and passes over the rest that stick out with it. */
  private void checkIndices(Register register, int bits, int mode) {
    SubRegIndex culprit = null;
    for (SubRegIndex index : register.layout.indices) {
      if (index.isDeclared() && end(index, mode) > bits && !reportedIndices.get(index.id)) {
        reportedIndices.set(index.id);
        culprit = culprit == null || register.partIndices.contains(index) ? index : culprit;
      }
    }
    if (culprit != null) {
      diagnostics.report(
          RegisterProblem.SUBREG_OUTSIDE_PARENT
              .in(
                  register.origin,
                  register.name,
                  bits,
                  modes.phrase(mode),
                  culprit.name,
                  end(culprit, mode) - 1)
              .withNote(culprit.origin.location(), "the index is defined here"));
    }
  }

  private static int end(SubRegIndex index, int mode) {
    return known(index.offsets[mode]) + known(index.sizes[mode]);
  }

  private static int known(int bits) {
    return bits == SubRegIndex.UNKNOWN ? 0 : bits;
  }

  private static boolean statesSize(RegisterClass registerClass, int mode) {
    DefRecord def = registerClass.origin;
    List<ValueType> types = registerClass.traits.types().get(mode);
    return def.getLong("Size") != 0
        || def.findDef("RegInfos").isPresent()
        || (!types.isEmpty() && hasSize(types.get(0)));
  }

  /** The size of {@code untyped} is only a placeholder. */
  private static boolean hasSize(ValueType type) {
    return !type.name().equals("untyped");
  }
}
