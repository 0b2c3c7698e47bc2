package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;

/** The parameters, parents and body of a class. The parents apply before the body. */
public final class ClassBody extends Body implements Parameters {

  private final Header header;

  ClassBody(RecordParts draft) {
    super(draft);

    this.header = new Header(draft);
  }

  @Override
  public <T extends Expr> T param(Field<T> parameter) {
    return header.param(parameter);
  }

  @Override
  public <T extends Expr> T param(Field<T> parameter, Object fallback) {
    return header.param(parameter, fallback);
  }

  /** <code>class C&lt;type name_&gt; { type name = name_; }</code>: a parameter kept in a field. */
  public void fieldParam(Field<?> field) {
    draft.addFieldParameter(field, null, CallSite.argument(draft.callInLambda(), 0));
  }

  /** As {@link #fieldParam(Field)}, with a default. */
  public void fieldParam(Field<?> field, Object fallback) {
    Location call = draft.callInLambda();
    draft.addFieldParameter(field, Passed.of(fallback, call, 1), CallSite.argument(call, 0));
  }

  /** {@code class C : A, B<1>}. */
  public void extend(Parent... parents) {
    header.extend(parents);
  }
}
