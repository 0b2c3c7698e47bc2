package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.listFrom;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Pending;
import dev.jtablegen.target.subtarget.PredicateText;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that a processor has or lacks, which becomes a def of {@code SubtargetFeature}. As a
 * condition it holds where the feature is on.
 */
public sealed class Feature extends Condition implements Expressible permits Generation {
  final SubtargetRecords subtargets;
  final String key;

  /** The part of its def's name, its C++ member and its getter that tells it from others. */
  final String stem;

  private final Pending pending;
  private final List<Feature> implied = new ArrayList<>();
  private String description;

  Feature(SubtargetRecords subtargets, String key) {
    this(subtargets, key, subtargets.claimStem("Feature", key));
  }

  private Feature(SubtargetRecords subtargets, String key, String stem) {
    super(
        () ->
            new PredicateText(
                "Has" + stem, "Subtarget->has" + stem + "()", Optional.of(def("Feature" + stem))));
    this.subtargets = subtargets;
    this.key = key;
    this.stem = stem;
    this.description = key;
    this.pending = subtargets.td.extension().pending("feature '" + key + "'", this::define);
  }

  /** Turning this feature on turns these on, and turning one of them off turns this off. */
  public Feature implies(Feature... features) {
    if (List.of(features).contains(this)) {
      // Only this cycle can be written, as a feature is complete before the next is declared.
      subtargets
          .td
          .extension()
          .report(TargetProblem.IMPLICATION_CYCLE.at(subtargets.td.extension().here(), key));
    } else if (pending.mayChange()) {
      implied.addAll(List.of(features));
    }
    return this;
  }

  /** What {@code -mattr=help} says of it. */
  public Feature describedAs(String text) {
    if (pending.mayChange()) {
      description = text;
    }
    return this;
  }

  @Override
  public final Expr toExpr() {
    return def("Feature" + stem);
  }

  private void define() {
    subtargets.td.def(
        "Feature" + stem,
        SubtargetRecords.FEATURE.of(
            key, "Has" + stem, "true", description, listFrom(SubtargetRecords.FEATURE, implied)),
        SubtargetRecords.STRICT);
  }
}
