package dev.jtablegen.target;

import java.util.Optional;

/** Some generations in a row: the first, and not the one after the last. */
final class GenerationRange extends Condition {
  private final Generation first;
  private final Generation last;

  GenerationRange(Generation first, Generation last) {
    this.first = first;
    this.last = last;
  }

  @Override
  PredicateText spell() {
    if (first.number > last.number) {
      throw TargetProblem.EMPTY_GENERATION_RANGE
          .at(first.subtargets.td.extension().here(), first.key, last.key)
          .toException();
    }
    Optional<Generation> after = last.next();
    if (after.isEmpty()) {
      return first.spell();
    }
    PredicateText text = first.and(not(after.get())).spell();
    String name = "Is" + first.stem + (first.number == last.number ? "Only" : "To" + last.stem);
    return new PredicateText(name, text.cpp(), text.features());
  }
}
