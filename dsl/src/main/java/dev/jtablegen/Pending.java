package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;

/**
 * A statement that a builder is still making. It takes effect at the next statement, the next read
 * or the end of its scope. {@link Extension#pending} makes one.
 */
public final class Pending {
  private final Blocks blocks;
  private final Blocks.Block block;
  private final Location location;
  private final String what;
  private final Runnable effect;
  private boolean wasChangedLate;

  Pending(Blocks blocks, Location location, String what, Runnable effect) {
    this.blocks = blocks;
    this.block = blocks.current();
    this.location = location;
    this.what = what;
    this.effect = effect;
    block.pending = this;
  }

  /** The call that began the statement. */
  public Location location() {
    return location;
  }

  /** Tells whether the running call may still change the statement, and reports it if not. */
  public boolean mayChange() {
    if (equals(block.pending)) {
      return true;
    }
    // The rest of a chain of calls is late too.
    if (!wasChangedLate) {
      wasChangedLate = true;
      blocks.dslRun.report(lateChange(CallSite.here(), what, location));
    }
    return false;
  }

  /** The whole of a builder's method: takes the step if it {@link #mayChange may}. */
  public <B> B change(B builder, Runnable step) {
    if (mayChange()) {
      step.run();
    }
    return builder;
  }

  /** Reports that the statement lacks a required call, such as {@code "columns(...)"}. */
  public void reportUnfinished(String missing) {
    blocks.dslRun.report(DslProblem.UNFINISHED_BUILDER.at(location, what, missing));
  }

  static Diagnostic lateChange(Location call, String what, Location began) {
    return DslProblem.LATE_CHANGE.at(call, what).withNote(began, "it began here");
  }

  /** Ends the statement without its effect, for a last call that completes it itself. */
  void cancel() {
    block.pending = null;
  }

  void finish() {
    cancel();
    blocks.dslRun.pin(
        location,
        () -> {
          effect.run();
          blocks.flush();
        });
  }
}
