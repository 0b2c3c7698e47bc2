package dev.jtablegen.machine.conventions;

import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.types.ValueType;
import java.util.List;
import java.util.Optional;

/** What a {@link ConventionRule} does with a value. Once it has a place, no later rule sees it. */
public sealed interface ConventionAction {
  /**
   * A size and an alignment in bytes. Where one is 0, it is that of the type in the data layout.
   */
  record Slot(int size, int alignment) {}

  /** How a value becomes another type. */
  enum Change {
    PROMOTE("CCPromoteToType"),
    PROMOTE_TO_UPPER_BITS("CCPromoteToUpperBitsInType"),
    REINTERPRET("CCBitConvertToType"),
    TRUNCATE("CCTruncToType"),
    INDIRECT("CCPassIndirect");

    final String className;

    Change(String className) {
      this.className = className;
    }
  }

  /** Changes the type in which it travels, and gives it no place. */
  record Convert(Change change, ValueType type) implements ConventionAction {}

  /**
   * Gives it the first register that overlaps none in use, if there is one.
   *
   * @param shadows none, or for each register another that is used up with it
   * @param home a slot that is set aside for it too
   */
  record ToRegister(List<Register> registers, List<Register> shadows, Optional<Slot> home)
      implements ConventionAction {}

  /** Gives it the next slot, and uses up all the shadows. */
  record ToStack(Slot slot, List<Register> shadows) implements ConventionAction {}

  /** Gives the structure that it points to a slot of at least this size and alignment. */
  record CopyStructure(Slot least) implements ConventionAction {}

  /** Tries other rules. If they give it no place, their conversions are forgotten. */
  record Delegate(Convention convention) implements ConventionAction {}

  /** Calls hand-written code, which may convert it and may give it a place. */
  record Custom(String function) implements ConventionAction {}
}
