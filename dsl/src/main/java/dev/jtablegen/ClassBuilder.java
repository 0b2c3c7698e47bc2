package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;

/**
 * A class that is being defined, and from then on that class. For parameters that are not kept in
 * fields, use {@link Scope#recordClass(String, java.util.function.Consumer)}.
 */
public final class ClassBuilder extends RecClass {
  private final RecordParts draft;
  private final Pending pending;

  ClassBuilder(Blocks blocks, String name, Field<?>[] fields) {
    super(name);
    Location call = blocks.begin();
    String what = "class '" + name + "'";
    RecordParts parts = new RecordParts(blocks, CallSite.argument(call, 0), what);
    for (int i = 0; i < Require.nonNull(fields, "the field").length; i++) {
      parts.addFieldParameter(fields[i], null, CallSite.argument(call, i + 1));
    }
    draft = parts;
    pending = new Pending(blocks, call, what, () -> parts.finishClass(name));
  }

  /** Adds a parameter that has a default and is kept in {@code field}. */
  public ClassBuilder fieldParam(Field<?> field, Object fallback) {
    if (pending.mayChange()) {
      Location call = CallSite.here();
      draft.addFieldParameter(field, Passed.of(fallback, call, 1), CallSite.argument(call, 0));
    }
    return this;
  }

  /** {@code class C : A, B<1>}. Here a field of this class stands for its parameter. */
  public ClassBuilder extend(Parent... parents) {
    return pending.change(this, () -> draft.addParents(parents, CallSite.here(), 0));
  }

  /** {@code type name;}. */
  public ClassBuilder field(Field<?> field) {
    return pending.change(this, () -> draft.addField(field, false, CallSite.here()));
  }

  /** {@code type name = value;}. */
  public ClassBuilder field(Field<?> field, Object value) {
    return pending.change(this, () -> draft.addField(field, value, false, CallSite.here()));
  }

  /** {@code let field = value;}. */
  public ClassBuilder let(Assignable field, Object value) {
    return pending.change(this, () -> draft.addLet(field, value, CallSite.here()));
  }

  /** {@code let append field = value;}, written {@code let(FIELD.appending(value))}. */
  public ClassBuilder let(Setting setting) {
    return pending.change(this, () -> draft.addLet(setting));
  }

  /** {@code assert condition, message;}, checked for each def of the class. */
  public ClassBuilder check(Num condition, Object message) {
    return pending.change(this, () -> draft.addCheck(condition, message, CallSite.here()));
  }
}
