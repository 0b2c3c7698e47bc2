package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.listFrom;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Pending;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.subtarget.PredicateText;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a processor has or lacks, which becomes a def of {@code SubtargetFeature}. As a
 * condition it holds where the feature is on.
 */
public sealed class Feature extends Condition implements Expressible permits Generation {
  final SubtargetRecords subtargets;
  final String key;

  /** The part of its def's name, its C++ member and its getter that tells it from others. */
  final String stem;

  private final String defName;

  /** Null if it is defined elsewhere. */
  private final @Nullable Pending pending;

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
    this.defName = "Feature" + stem;
    this.description = key;
    this.pending = subtargets.extension.pending("feature '" + key + "'", this::define);
  }

  /** One that is already defined. Not every target has a getter for each, so C++ tests its bit. */
  Feature(SubtargetRecords subtargets, String target, DefRecord existing) {
    super(
        () ->
            new PredicateText(
                "Has" + stemOf(existing),
                "Subtarget->hasFeature(" + target + "::" + existing.name() + ")",
                Optional.of(def(existing.name()))));
    this.subtargets = subtargets;
    this.key = existing.getString("Name");
    this.stem = stemOf(existing);
    this.defName = existing.name();
    this.description = key;
    this.pending = null;
  }

  /** Turning this feature on turns these on, and turning one of them off turns this off. */
  public Feature implies(Feature... features) {
    if (List.of(features).contains(this)) {
      // Only this cycle can be written, as a feature is complete before the next is declared.
      subtargets.extension.report(TargetProblem.IMPLICATION_CYCLE, key);
    } else if (mayChange()) {
      implied.addAll(List.of(features));
    }
    return this;
  }

  /** What {@code -mattr=help} says of it. */
  public Feature describedAs(String text) {
    if (mayChange()) {
      description = text;
    }
    return this;
  }

  @Override
  public final Expr toExpr() {
    return def(defName);
  }

  private static String stemOf(DefRecord feature) {
    return feature.name().replaceFirst("^Feature", "");
  }

  private boolean mayChange() {
    return Existing.mayChange(subtargets.extension, pending, defName);
  }

  private void define() {
    subtargets
        .td
        .def(
            defName,
            SubtargetRecords.FEATURE.of(
                key,
                "Has" + stem,
                "true",
                description,
                listFrom(SubtargetRecords.FEATURE, implied)))
        .field(MadeDefs.FROM_VOCABULARY, true);
  }
}
