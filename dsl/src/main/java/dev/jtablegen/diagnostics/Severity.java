package dev.jtablegen.diagnostics;

/** How much a diagnostic matters. */
public enum Severity {
  /** The run fails and writes no output. */
  ERROR,
  /** Probably a mistake, but the run goes on. */
  WARNING,
  /** Something that the description asked to have shown. */
  NOTE
}
