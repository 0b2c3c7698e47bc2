package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** A declared register, or one tuple of a {@code RegisterTuples}. */
final class Register {
  private static final Register[] NONE = {};

  final String name;
  final String asmName;

  /** Its own def, or the {@code RegisterTuples} that made it. */
  final DefRecord origin;

  final RegisterTraits traits;
  final boolean isTuple;

  /** Whether its parts fill all of it. */
  final boolean covered;

  /** Registers that overlap this one without sharing a sub-register. */
  final List<Register> aliases = new ArrayList<>(0);

  /** From 1; 0 is for no register. */
  int id;

  /** The sub-registers that its definition lists, and their indices. */
  Register[] parts = NONE;

  List<SubRegIndex> partIndices = List.of();

  /** How many declared registers its name is made of. */
  int declaredParts = 1;

  /** Every sub-register, however deep, in the order of the layout's indices. */
  Register[] subRegisters = NONE;

  Layout layout = Layout.EMPTY;

  /** Whether it or a register inside it has several parts. */
  boolean hasDisjointParts;

  /** Ascending. Two registers overlap exactly when they share a unit. */
  int[] units = {};

  Register(String name, String asmName, DefRecord origin, RegisterTraits traits, boolean isTuple) {
    this.name = name;
    this.asmName = asmName;
    this.origin = origin;
    this.traits = traits;
    this.isTuple = isTuple;
    this.covered = isTuple || origin.getBoolean("CoveredBySubRegs");
  }
}
