package dev.jtablegen.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class or multiclass with its arguments: {@code Name<1, wide = true>}. */
public record Reference(Identifier name, List<Argument> arguments) {
  /** An argument, which is positional if it has no name. */
  public record Argument(@Nullable Identifier name, Expression value) {}
}
