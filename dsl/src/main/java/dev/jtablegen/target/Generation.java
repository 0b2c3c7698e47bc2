package dev.jtablegen.target;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.target.subtarget.PredicateText;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import org.jspecify.annotations.Nullable;

/**
 * A feature that implies the generation declared before it. What a generation implies, later ones
 * have too, so a feature that is later dropped belongs on the processors.
 */
public final class Generation extends Feature {
  private final int number;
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

  /** These generations in a row: this one, and not the one after the last. */
  PredicateText spellUpTo(Generation last) {
    Location call = subtargets.extension.here();
    if (number > last.number) {
      throw TargetProblem.EMPTY_GENERATION_RANGE.failure(call, key, last.key);
    } else if (last.next == null) {
      last.takenAsLast = last.takenAsLast == null ? call : last.takenAsLast;
      return formula.spell();
    }
    PredicateText text = and(not(last.next)).formula.spell();
    String name = "Is" + stem + (number == last.number ? "Only" : "To" + last.stem);
    return new PredicateText(name, text.cpp(), text.features());
  }

  private void precede(Generation later) {
    next = later;
    if (takenAsLast != null) {
      subtargets.extension.report(
          TargetProblem.LATE_GENERATION
              .at(subtargets.extension.here(), later.key, key)
              .withNote(takenAsLast, "the range is used here"));
    }
  }
}
