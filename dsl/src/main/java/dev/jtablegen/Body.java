package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;

/** What stands between the braces of a def or class. Its items apply in the order of the calls. */
public sealed class Body permits ClassBody {
  final RecordParts draft;

  Body(RecordParts draft) {
    this.draft = draft;
  }

  /** {@code type name;}. */
  public final void field(Field<?> field) {
    draft.addField(field, false, draft.callInLambda());
  }

  /** {@code type name = value;}. */
  public final void field(Field<?> field, Object value) {
    draft.addField(field, value, false, draft.callInLambda());
  }

  /** {@code field type name;}: one that may stay unresolved in a def, as an encoding does. */
  public final void openField(Field<?> field) {
    draft.addField(field, true, draft.callInLambda());
  }

  /** {@code field type name = value;}. */
  public final void openField(Field<?> field, Object value) {
    draft.addField(field, value, true, draft.callInLambda());
  }

  /** {@code let field = value;}, or with {@code FIELD.bits(7, 4)} for some of its bits. */
  public final void let(Assignable field, Object value) {
    draft.addLet(field, value, draft.callInLambda());
  }

  /** {@code let append field = value;}, written {@code let(FIELD.appending(value))}. */
  public final void let(Setting setting) {
    draft.callInLambda();
    draft.addLet(setting);
  }

  /** {@code defvar name = value;}. */
  public final <T extends Expr> T defvar(String name, Typed<T> value) {
    Location call = draft.callInLambda();
    ExprType<T> sort = ExprType.of(value);
    return sort.wrap(draft.addVariable(Require.nonNull(name, "the name"), value, call));
  }

  /** {@code assert condition, message;}, checked when a def is complete. */
  public final void check(Num condition, Object message) {
    draft.addCheck(condition, message, draft.callInLambda());
  }

  /** {@code dump message;}. */
  public final void dump(Object message) {
    Location call = draft.callInLambda();
    draft.addMember(
        () -> new Statement.Dump(call, Passed.of(message, call, 0).toSyntax(draft.locals)));
  }
}
