package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trie from runs of indices to the one index that spans each run. */
final class Concatenations {
  private static final int MAX_PIECES = 4096;

  private final SubRegIndices indices;
  private final Run empty = new Run(null, null);
  private final BitSet open = new BitSet();
  private final BitSet flat = new BitSet();

  /**
   * Rewrites the pieces of each index as indices that have none, and enters the index under them.
   */
  Concatenations(SubRegIndices indices) {
    this.indices = indices;
    for (SubRegIndex index : indices.all()) {
      flatten(index);
      if (!index.pieces.isEmpty()) {
        Run run = empty.followedBy(index);
        run.index = run.index == null ? index : run.index;
      }
    }
  }

  Run empty() {
    return empty;
  }

  /** The index that spans a run, made up if there is none. */
  SubRegIndex spanning(Run run) {
    if (run.index == null) {
      List<SubRegIndex> pieces = new ArrayList<>();
      for (Run prefix = run; prefix != null && prefix.last != null; prefix = prefix.shorter) {
        pieces.add(prefix.last);
      }
      Collections.reverse(pieces);
      run.index = indices.concatenate(pieces);
    }
    return run.index;
  }

  private void flatten(SubRegIndex index) {
    if (index.pieces.isEmpty() || flat.get(index.id)) {
      return;
    } else if (open.get(index.id)) {
      throw RegisterProblem.SUBREG_CYCLE.thrownAt(index.origin, index.name);
    }
    open.set(index.id);
    List<SubRegIndex> pieces = new ArrayList<>();
    for (SubRegIndex piece : index.pieces) {
      flatten(piece);
      pieces.addAll(piece.pieces.isEmpty() ? List.of(piece) : piece.pieces);
    }
    if (pieces.size() > MAX_PIECES) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAt(
          index.origin, index.name, MAX_PIECES, "pieces in an index");
    }
    index.pieces = pieces;
    flat.set(index.id);
  }

  /** Some indices side by side, none of which has pieces. */
  static final class Run {
    private final @Nullable Run shorter;
    private final @Nullable SubRegIndex last;

    /** By the id of what follows. */
    private @Nullable Run[] longer = {};

    private @Nullable SubRegIndex index;

    private Run(@Nullable Run shorter, @Nullable SubRegIndex last) {
      this.shorter = shorter;
      this.last = last;
    }

    Run followedBy(SubRegIndex next) {
      Run known = next.id < longer.length ? longer[next.id] : null;
      if (known != null) {
        return known;
      }
      Run run = next.pieces.isEmpty() ? new Run(this, next) : this;
      for (SubRegIndex piece : next.pieces) {
        run = run.followedBy(piece);
      }
      longer = Arrays.copyOf(longer, Math.max(longer.length, next.id + 1));
      longer[next.id] = run;
      return run;
    }
  }
}
