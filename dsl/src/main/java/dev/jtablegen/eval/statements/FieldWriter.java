package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.Term;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a record's lets on parts of fields, so that each costs only the bits that it sets. */
final class FieldWriter {
  final Draft record;
  private @Nullable Map<Integer, Patch> patches;

  /** The bits of one field while they are being set. */
  static final class Patch {
    private final Term[] bits;

    /** For each bit, the number of the let that set it last. */
    private final int[] setBy;

    private int lets;

    Patch(Term[] bits) {
      this.bits = bits;
      this.setBy = new int[bits.length];
    }

    /** Returns false if the current let has set that bit already. */
    boolean set(int index, Term bit) {
      boolean isFirst = setBy[index] != lets;
      bits[index] = bit;
      setBy[index] = lets;
      return isFirst;
    }
  }

  FieldWriter(Draft record) {
    this.record = record;
  }

  /** Starts one let on the bits of a field. */
  Patch patch(int slot) {
    if (patches == null) {
      patches = new HashMap<>();
    }
    Patch patch = patches.get(slot);
    if (patch == null) {
      patch = new Patch(BitsTerm.bitsOf(record.get(slot), record.layout.field(slot).type.width));
      patches.put(slot, patch);
    }
    patch.lets++;
    return patch;
  }

  /** Must come before the whole field is set. */
  void discard(int slot) {
    if (patches != null) {
      patches.remove(slot);
    }
  }

  /** Must come before any field is read. */
  void flush() {
    if (patches != null) {
      patches.forEach((slot, patch) -> record.set(slot, BitsTerm.of(patch.bits), Location.NOWHERE));
      patches = null;
    }
  }
}
