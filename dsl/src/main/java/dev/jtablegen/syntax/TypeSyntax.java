package dev.jtablegen.syntax;

import dev.jtablegen.diagnostics.Location;

/** A type as written. */
public sealed interface TypeSyntax {
  /** A type that is one keyword. {@code code} is another spelling of {@code string}. */
  enum Primitive implements TypeSyntax {
    BIT,
    INT,
    STRING,
    CODE,
    DAG
  }

  /** {@code bits<width>}. */
  record Bits(Location location, long width) implements TypeSyntax {}

  /** {@code list<element>}. */
  record ListOf(TypeSyntax element) implements TypeSyntax {}

  /** A class, or an alias made by {@code deftype}. */
  record Named(Identifier name) implements TypeSyntax {}
}
