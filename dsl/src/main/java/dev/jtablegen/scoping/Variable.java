package dev.jtablegen.scoping;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** The variable of a lambda, a parameter or a local defvar. It equals only itself. */
public final class Variable implements Node {
  /** Null if it is given one where it is bound. */
  final @Nullable String name;

  public final Location declaration;

  /** The variable of a {@code foreach} statement is the one kind that wins over a field. */
  final boolean isOfLoop;

  public Variable(@Nullable String name, Location declaration) {
    this(name, declaration, false);
  }

  public Variable(@Nullable String name, Location declaration, boolean isOfLoop) {
    this.name = name;
    this.declaration = declaration;
    this.isOfLoop = isOfLoop;
  }

  @Override
  public Expression toSyntax(Locals locals, Location use) {
    return new Expression.Name(use, locals.spell(this, use));
  }
}
