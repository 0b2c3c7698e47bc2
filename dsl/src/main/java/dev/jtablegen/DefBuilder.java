package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A def that is being defined, and, as a value, that def. */
public final class DefBuilder extends Rec {
  private final RecordParts draft;
  private final Pending pending;
  private final DefName name;

  /** Takes a null name for an anonymous def. */
  DefBuilder(Blocks blocks, Location call, @Nullable Passed name, Parent[] parents) {
    this(blocks, call, new DefName(blocks.current(), name, parents), parents);
  }

  private DefBuilder(Blocks blocks, Location call, DefName name, Parent[] parents) {
    super(name);
    this.name = name;
    Location at = name.isAnonymous() ? call : CallSite.argument(call, 0);
    RecordParts parts = new RecordParts(blocks, at, "this def");
    Expression written = name.isAnonymous() ? null : parts.attempt(() -> name.write(parts.locals));
    parts.addParents(parents, call, name.isAnonymous() ? 0 : 1);
    String known = name.known();
    draft = parts;
    pending =
        new Pending(
            blocks,
            call,
            known == null ? "this def" : "def '" + known + "'",
            () ->
                parts.finishRecord(
                    known == null ? "" : known,
                    () -> new Statement.Def(at, written, parts.parents, parts.members)));
  }

  /** {@code let field = value;}, or with {@code FIELD.bits(7, 4)} for some of its bits. */
  public DefBuilder let(Assignable field, Object value) {
    if (pending.mayChange()) {
      draft.addLet(field, value, CallSite.here());
    }
    return this;
  }

  /** {@code let append field = value;}, written {@code let(FIELD.appending(value))}. */
  public DefBuilder let(Setting setting) {
    if (pending.mayChange()) {
      draft.addLet(setting);
    }
    return this;
  }

  /** {@code type name = value;}. */
  public DefBuilder field(Field<?> field, Object value) {
    if (pending.mayChange()) {
      draft.addField(field, value, false, CallSite.here());
    }
    return this;
  }

  /** <code>{ ... }</code>: any items, such as variables and assertions. */
  public DefBuilder body(Consumer<Body> items) {
    Require.nonNull(items, "the lambda");
    if (pending.mayChange()) {
      draft.fillRecord(() -> items.accept(new Body(draft)));
    }
    return this;
  }

  @Override
  @Nullable String constantName() {
    return name.known();
  }
}
