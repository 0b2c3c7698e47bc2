package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A declared register, or one tuple of a {@code RegisterTuples}. */
public final class Register extends Enumerated {
  private static final Register[] NONE = {};

  final String asmName;

  final RegisterTraits traits;
  final boolean isTuple;

  /** Whether its parts fill all of it. */
  final boolean covered;

  /** Its name as {@link RegisterOrder} compares it. */
  final String sortKey;

  /** Registers that overlap this one without sharing a sub-register. */
  final List<Register> aliases = new ArrayList<>(0);

  /** The sub-registers that its definition lists, and their indices. */
  Register[] parts = NONE;

  List<SubRegIndex> partIndices = List.of();

  /** How many declared registers its name is made of. */
  int declaredParts = 1;

  /** How many levels of parts lie inside it. */
  int height;

  /** Every sub-register, however deep, in the order of the layout's indices. */
  Register[] subRegisters = NONE;

  IndexLayout layout = IndexLayout.EMPTY;

  /** Whether it or a register inside it has several parts. */
  boolean hasDisjointParts;

  /** Ascending. Two registers overlap exactly when they share a unit. */
  int[] units = {};

  Register(String name, String asmName, DefRecord origin, RegisterTraits traits, boolean isTuple) {
    super(name, origin);
    this.asmName = asmName;
    this.traits = traits;
    this.isTuple = isTuple;
    this.sortKey = RegisterOrder.keyOf(name);
    this.covered = isTuple || origin.getBoolean("CoveredBySubRegs");
  }

  /** It is empty for a tuple that was given none. */
  public String asmName() {
    return asmName;
  }

  /** Its name under a {@code RegAltNameIndex}, or under what that falls back on. */
  public String asmName(DefRecord spelling) {
    if (isTuple) {
      return asmName;
    }
    List<DefRecord> given = origin.getDefs("RegAltNameIndices");
    List<String> names = origin.getStrings("AltNames");
    Set<DefRecord> tried = new HashSet<>();
    for (Optional<DefRecord> next = Optional.of(spelling);
        next.isPresent() && tried.add(next.get());
        next = next.get().findDef("FallbackRegAltNameIndex")) {
      int position = given.indexOf(next.get());
      if (position >= names.size()) {
        throw RegisterProblem.ALT_NAME_MISSING.thrownAt(origin, name, next.get().name());
      } else if (position >= 0 && !names.get(position).isEmpty()) {
        return names.get(position);
      }
    }
    return asmName;
  }

  @Override
  public String namespace() {
    return traits.namespace();
  }

  public RegisterTraits traits() {
    return traits;
  }

  public boolean isTuple() {
    return isTuple;
  }

  public List<Register> parts() {
    return List.of(parts);
  }

  public int[] subRegisterIds() {
    return idsOf(subRegisters);
  }

  /** The index of each of {@link #subRegisterIds}, ascending. */
  public int[] indexIds() {
    return layout.indexIds.clone();
  }

  public int[] units() {
    return units.clone();
  }

  static int[] idsOf(Register[] registers) {
    int[] ids = new int[registers.length];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = registers[i].id;
    }
    return ids;
  }
}
