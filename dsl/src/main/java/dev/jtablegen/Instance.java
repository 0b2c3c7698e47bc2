package dev.jtablegen;

import dev.jtablegen.syntax.Expression;

/** {@code Class<arguments>}: a parent of a record, or, as a value, an anonymous def. */
public final class Instance extends Rec implements Parent {
  final ParentCall arguments;

  Instance(ParentCall arguments) {
    super((locals, use) -> new Expression.Instance(arguments.toSyntax(locals, use)));
    this.arguments = arguments;
  }

  @Override
  public String name() {
    return arguments.name();
  }
}
