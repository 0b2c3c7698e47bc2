package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** {@code let a = 1, b = 2}, waiting for the statements that it applies to. */
public final class LetBuilder {
  private final Statements statements;
  private final List<Setting> settings;
  private final Pending pending;

  LetBuilder(Blocks blocks, Statements statements, Location call, List<Setting> settings) {
    this.statements = statements;
    this.settings = settings;
    this.pending = new Pending(blocks, call, "this let", this::reportUnfinished);
  }

  /** <code>in { ... }</code>. */
  public void in(Runnable body) {
    finish(body, true);
  }

  /** {@code in statement}, without braces: a {@code defvar} in it outlives the {@code let}. */
  public void inOuterScope(Runnable body) {
    finish(body, false);
  }

  private void finish(Runnable body, boolean hasBraces) {
    if (pending.mayChange()) {
      pending.cancel();
      statements.let(pending.location(), settings, body, hasBraces);
    }
  }

  private void reportUnfinished() {
    pending.reportUnfinished("in(...)");
  }
}
