package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;

/**
 * Gathers a run of lets on the bits of one field, so that each costs only the bits that it sets.
 */
final class FieldWriter {
  private static final int[] NO_BITS = {};

  final Draft record;
  private int slot = -1;
  private Term[] bits = Term.NONE;

  /** For each bit, the number of the let that set it last. */
  private int[] setBy = NO_BITS;

  private int lets;

  FieldWriter(Draft record) {
    this.record = record;
  }

  /** Starts one let on the bits of a field. */
  void beginBits(int fieldSlot) {
    if (fieldSlot != slot) {
      flush();
      slot = fieldSlot;
      bits = BitsTerm.bitsOf(record.get(slot), record.layout.field(slot).type.width);
      setBy = new int[bits.length];
    }
    lets++;
  }

  /** Returns false if the current let has set that bit already. */
  boolean setBit(int index, Term bit) {
    boolean isFirst = setBy[index] != lets;
    bits[index] = bit;
    setBy[index] = lets;
    return isFirst;
  }

  /** Must come before anything else reads or sets a field. */
  void flush() {
    if (slot >= 0) {
      record.set(slot, BitsTerm.of(bits), Location.NOWHERE);
      slot = -1;
    }
  }
}
