package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** The variable of a lambda, a parameter or a local defvar. It equals only itself. */
final class Variable implements Term {
  private final @Nullable String name;
  private final Location declaration;
  private final boolean isOfLoop;

  /** Without a name, it is given one where it is bound. */
  Variable(@Nullable String name, Location declaration) {
    this(name, declaration, false);
  }

  private Variable(@Nullable String name, Location declaration, boolean isOfLoop) {
    this.name = name;
    this.declaration = declaration;
    this.isOfLoop = isOfLoop;
  }

  static Variable ofLoop(@Nullable String name, Location declaration) {
    return new Variable(name, declaration, true);
  }

  /** The variable of a {@code foreach} statement is the one kind that wins over a field. */
  boolean isOfLoop() {
    return isOfLoop;
  }

  @Nullable String name() {
    return name;
  }

  Location declaration() {
    return declaration;
  }

  @Override
  public Expression toSyntax(Locals locals, Location use) {
    return new Expression.Name(use, locals.spell(this, use));
  }
}
