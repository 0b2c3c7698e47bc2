package dev.jtablegen;

/**
 * An expression whose Java type is {@code T} once it is no longer a constant: a {@link StrField} is
 * a {@code Typed<Str>}. Methods use it to return the type of an argument.
 */
public interface Typed<T extends Expr> {}
