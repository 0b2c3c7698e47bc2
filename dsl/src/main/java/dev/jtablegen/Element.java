package dev.jtablegen;

/**
 * An expression of which a list has the Java type {@code L}: a {@link Str} is an {@code
 * Element<StrList>}. Methods use it to return the right type of list.
 */
public interface Element<L extends Expr> {}
