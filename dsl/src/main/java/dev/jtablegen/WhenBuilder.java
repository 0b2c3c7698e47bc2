package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;
import java.util.List;

/** {@code if condition then ...}, which can still get an {@code else}. */
public final class WhenBuilder {
  private final Blocks blocks;
  private final Passed condition;
  private final List<Statement> then;
  private final Pending pending;

  WhenBuilder(Blocks blocks, Num condition, Runnable body) {
    Location call = blocks.begin();
    this.blocks = blocks;
    this.condition = Passed.of(condition, call, 0);
    this.then = blocks.nest(Blocks.Kind.DEFERRED, Require.nonNull(body, "the lambda"));
    this.pending = new Pending(blocks, call, "this td.when", () -> finish(List.of()));
  }

  /** <code>else { ... }</code>. */
  public void otherwise(Runnable body) {
    if (pending.mayChange()) {
      pending.cancel();
      finish(blocks.nest(Blocks.Kind.DEFERRED, Require.nonNull(body, "the lambda")));
    }
  }

  private void finish(List<Statement> otherwise) {
    Location call = pending.location();
    blocks.add(
        call, "", () -> new Statement.If(call, condition.toSyntax(blocks.locals), then, otherwise));
  }
}
