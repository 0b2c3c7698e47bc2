package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Operator;

/**
 * The class of a given name, as a type and as a parent. {@link Scope#recordClass} defines it, or an
 * included file does.
 */
public sealed class RecClass extends TdType<Rec> implements Parent permits ClassBuilder {
  private final String name;

  RecClass(String name) {
    super(ExprType.REC, syntaxNamed(name));
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  /**
   * {@code Class<a, b>}. Pass {@code FIELD.is(value)} or {@link Td#named} for a named argument,
   * {@code Class<name = value>}.
   */
  public final Instance of(Object... arguments) {
    return new Instance(new ParentCall(name, arguments));
  }

  /** {@code !instances<Class>()}: the defs of this class so far, sorted by name. */
  public final RecList instances() {
    DslRun dslRun = DslRun.current();
    if (dslRun != null) {
      dslRun.listedClasses.add(name);
    }
    return new RecList(apply(Operator.INSTANCES));
  }

  /** {@code !instances<Class>(regex)}: those whose name matches. */
  public final RecList instances(Object regex) {
    return new RecList(apply(Operator.INSTANCES, regex));
  }

  /** {@code !cast<Class>(name)}: the def of this class that has this name. */
  public final Rec named(Object defName) {
    return new Rec(apply(Operator.CAST, defName));
  }

  /** {@code !exists<Class>(name)}. */
  public final Bit exists(Object defName) {
    return new Bit(apply(Operator.EXISTS, defName));
  }

  private Node apply(Operator operator, Object... arguments) {
    Location call = CallSite.here();
    return Nodes.operation(call, operator, this, Passed.all(arguments, call, 0));
  }
}
