package dev.jtablegen.target;

import dev.jtablegen.diagnostics.Location;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A feature that implies the generation declared before it. What a generation implies, later ones
 * have too, so a feature that is later dropped belongs on the processors.
 */
public final class Generation extends Feature {
  final int number;
  private @Nullable Generation next;

  /** Where a range first relied on this being the last generation. */
  private @Nullable Location takenAsLast;

  Generation(SubtargetRecords subtargets, String key, @Nullable Generation previous) {
    super(subtargets, key);
    number = previous == null ? 0 : previous.number + 1;
    if (previous != null) {
      implies(previous);
      previous.precede(this);
    }
  }

  @Override
  public Generation implies(Feature... features) {
    super.implies(features);
    return this;
  }

  @Override
  public Generation describedAs(String text) {
    super.describedAs(text);
    return this;
  }

  Optional<Generation> next() {
    if (next == null && takenAsLast == null) {
      takenAsLast = subtargets.td.extension().here();
    }
    return Optional.ofNullable(next);
  }

  private void precede(Generation later) {
    next = later;
    if (takenAsLast != null) {
      subtargets
          .td
          .extension()
          .report(
              TargetProblem.LATE_GENERATION
                  .at(subtargets.td.extension().here(), later.key, key)
                  .withNote(takenAsLast, "the range is used here"));
    }
  }
}
