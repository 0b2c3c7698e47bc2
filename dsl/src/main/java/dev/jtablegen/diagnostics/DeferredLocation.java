package dev.jtablegen.diagnostics;

/** A place that is looked for in the source only when one of its parts is wanted. */
public interface DeferredLocation extends Location {
  /** Finds the place, as exactly as the host can. */
  Location placed();

  @Override
  default String file() {
    return placed().file();
  }

  @Override
  default int line() {
    return placed().line();
  }

  @Override
  default int column() {
    return placed().column();
  }

  @Override
  default String lineText() {
    return placed().lineText();
  }
}
