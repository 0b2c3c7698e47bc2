package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;
import java.util.BitSet;

/** A {@code Processor}, with the features that it lists and all that they imply. */
public final class Processor {
  private final DefRecord def;
  private final BitSet features;
  private final BitSet tuneFeatures;
  final BitSet enabled = new BitSet();

  Processor(DefRecord def, Features known) {
    this.def = def;
    this.features = known.closure(known.listedIn(def, "Features"));
    this.tuneFeatures = known.closure(known.listedIn(def, "TuneFeatures"));
    enabled.or(features);
    enabled.or(tuneFeatures);
  }

  public DefRecord def() {
    return def;
  }

  public String name() {
    return def.findString("Name").orElse(def.name());
  }

  public BitSet features() {
    return (BitSet) features.clone();
  }

  public BitSet tuneFeatures() {
    return (BitSet) tuneFeatures.clone();
  }

  /** Whether choosing this processor, and tuning for it, turns the feature on. */
  public boolean has(Feature feature) {
    return enabled.get(feature.index());
  }
}
