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
    if (pending.mayChange()) {
      draft.addParents(parents, CallSite.here(), 0);
    }
    return this;
  }

  /** {@code type name;}. */
  public ClassBuilder field(Field<?> field) {
    if (pending.mayChange()) {
      draft.addField(field, false, CallSite.here());
    }
    return this;
  }

  /** {@code type name = value;}. */
  public ClassBuilder field(Field<?> field, Object value) {
    if (pending.mayChange()) {
      draft.addField(field, value, false, CallSite.here());
    }
    return this;
  }

  /** {@code let field = value;}. */
  public ClassBuilder let(Assignable field, Object value) {
    if (pending.mayChange()) {
      draft.addLet(field, value, CallSite.here());
    }
    return this;
  }

  /** {@code let append field = value;}, written {@code let(FIELD.appending(value))}. */
  public ClassBuilder let(Setting setting) {
    if (pending.mayChange()) {
      draft.addLet(setting);
    }
    return this;
  }

  /** {@code assert condition, message;}, checked for each def of the class. */
  public ClassBuilder check(Num condition, Object message) {
    if (pending.mayChange()) {
      draft.addCheck(condition, message, CallSite.here());
    }
    return this;
  }
}
