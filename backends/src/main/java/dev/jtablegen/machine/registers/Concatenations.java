package dev.jtablegen.machine.registers;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trie from runs of indices to the one index that spans each run. */
final class Concatenations {
  private static final int MAX_PIECES = 4096;

  private final SubRegIndices indices;
  private final Run empty = new Run();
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

  /**
   * The index that spans some registers in {@code map}, made up if need be; null if one is absent.
   */
  @Nullable SubRegIndex spanning(Register[] parts, SubRegisterMap map) {
    Run run = empty;
    for (Register part : parts) {
      SubRegIndex index = map.indexOf(part);
      if (index == null) {
        return null;
      }
      run = run.followedBy(index);
    }
    if (run.index == null) {
      List<SubRegIndex> pieces = new ArrayList<>();
      for (Register part : parts) {
        pieces.addAll(piecesOf(requireNonNull(map.indexOf(part))));
      }
      run.index = indices.concatenate(pieces);
    }
    return run.index;
  }

  private static List<SubRegIndex> piecesOf(SubRegIndex index) {
    return index.pieces.isEmpty() ? List.of(index) : index.pieces;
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
      pieces.addAll(piecesOf(piece));
    }
    if (pieces.size() > MAX_PIECES) {
      throw index.pastLimit(MAX_PIECES, "pieces in an index");
    }
    index.pieces = pieces;
    flat.set(index.id);
  }

  /** Some indices side by side, none of which has pieces. */
  private static final class Run {
    /** By the id of what follows. */
    private @Nullable Run[] longer = {};

    private @Nullable SubRegIndex index;

    Run followedBy(SubRegIndex next) {
      Run known = next.id < longer.length ? longer[next.id] : null;
      if (known != null) {
        return known;
      }
      Run run = next.pieces.isEmpty() ? new Run() : this;
      for (SubRegIndex piece : next.pieces) {
        run = run.followedBy(piece);
      }
      longer = Arrays.copyOf(longer, Math.max(longer.length, next.id + 1));
      longer[next.id] = run;
      return run;
    }
  }
}
