package dev.jtablegen.eval;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The named defs. Most searches are for a name that is new, and a {@code HashMap} of this size pays
 * several cache misses for each; here the hashes lie side by side.
 */
final class DefTable {
  private final List<Def> inOrder = new ArrayList<>();

  /** Open-addressed: a name's hash in the high half, and in the low half its position + 1. */
  private long[] entries = new long[1 << 12];

  @Nullable Def get(String name) {
    int hash = name.hashCode();
    for (int probe = firstProbe(hash); entries[probe] != 0; probe = nextProbe(probe)) {
      if ((int) (entries[probe] >> Integer.SIZE) == hash) {
        Def def = inOrder.get((int) entries[probe] - 1);
        if (def.name().equals(name)) {
          return def;
        }
      }
    }
    return null;
  }

  /** Adds a def whose name is new. */
  void add(Def def) {
    inOrder.add(def);
    if (inOrder.size() > entries.length / 2) {
      long[] old = entries;
      entries = new long[old.length * 4];
      for (long entry : old) {
        if (entry != 0) {
          enter(entry);
        }
      }
    }
    enter((long) def.name().hashCode() << Integer.SIZE | inOrder.size());
  }

  private void enter(long entry) {
    int probe = firstProbe((int) (entry >> Integer.SIZE));
    while (entries[probe] != 0) {
      probe = nextProbe(probe);
    }
    entries[probe] = entry;
  }

  /** Scatters groups of four, so that names that count up mostly stay in one cache line. */
  private int firstProbe(int hash) {
    int group = (hash >>> 2) * 0x9E3779B9;
    return ((group ^ group >>> 15) << 2 | (hash & 3)) & (entries.length - 1);
  }

  private int nextProbe(int probe) {
    return (probe + 1) & (entries.length - 1);
  }
}
