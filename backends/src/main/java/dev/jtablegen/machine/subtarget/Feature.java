package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;

/** A {@code SubtargetFeature}. It equals only itself. */
public final class Feature {
  private final int index;
  private final DefRecord def;

  Feature(int index, DefRecord def) {
    this.index = index;
    this.def = def;
  }

  /** The position in {@link Features#all}, which is its bit in a set of features. */
  public int index() {
    return index;
  }

  public DefRecord def() {
    return def;
  }

  /** The name in a feature string; empty if the feature cannot be named there. */
  public String key() {
    return def.findString("Name").orElse("");
  }

  public String description() {
    return def.findString("Desc").orElse("");
  }

  /** The key, or else the name of the def. */
  @Override
  public String toString() {
    return key().isEmpty() ? def.name() : key();
  }
}
