package dev.jtablegen.diagnostics;

import java.util.Locale;

/** Something that a description may have only so much of. */
public enum Limit {
  NESTING(10_000, "levels of expressions, types and statements in a .td file"),
  RECURSION_DEPTH(10_000, "classes instantiated within one another"),
  LIST_LENGTH(4_000_000, "elements"),
  STRING_LENGTH(32_000_000, "characters"),
  BIT_WIDTH(1_000_000, "bits"),
  VALUE_SIZE(200_000_000, "parts and characters if written out"),
  RECORDS(2_000_000, "records"),
  STEPS(50_000_000, "steps of evaluation");

  private final int byDefault;
  private final String unit;

  Limit(int byDefault, String unit) {
    this.byDefault = byDefault;
    this.unit = unit;
  }

  /** The name by which every host lets users change it, such as {@code max-records}. */
  public String flag() {
    return "max-".concat(name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  public int byDefault() {
    return byDefault;
  }

  /** What it counts. */
  public String unit() {
    return unit;
  }
}
