package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;

/** The parameters and parents of a multiclass. Its statements are made on the {@link Scope}. */
public final class Header implements Parameters {
  private final RecordParts draft;

  Header(RecordParts draft) {
    this.draft = draft;
  }

  @Override
  public <T extends Expr> T param(Field<T> parameter) {
    return draft.addParameter(parameter, null, CallSite.argument(draft.callInLambda(), 0));
  }

  @Override
  public <T extends Expr> T param(Field<T> parameter, Object fallback) {
    Location call = draft.callInLambda();
    return draft.addParameter(parameter, Passed.of(fallback, call, 1), CallSite.argument(call, 0));
  }

  /** {@code multiclass M : A, B<1>}. */
  public void extend(Parent... parents) {
    draft.addParents(parents, draft.callInLambda(), 0);
  }
}
