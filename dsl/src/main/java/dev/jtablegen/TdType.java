package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.function.Function;

/** A TableGen type, whose expressions have the Java type {@code T}. */
public class TdType<T extends Expr> {
  private final ExprType<T> sort;

  private final Function<Location, TypeSyntax> syntax;

  TdType(ExprType<T> sort, Function<Location, TypeSyntax> syntax) {
    this.sort = sort;
    this.syntax = syntax;
  }

  final ExprType<T> sort() {
    return sort;
  }

  final TypeSyntax toSyntax(Location use) {
    return syntax.apply(use);
  }

  static <T extends Expr> TdType<T> primitive(ExprType<T> sort, TypeSyntax.Primitive keyword) {
    return new TdType<>(sort, use -> keyword);
  }

  /** This type's syntax under another Java type. */
  final <U extends Expr> TdType<U> withSort(ExprType<U> other) {
    return new TdType<>(other, syntax);
  }

  final <L extends Expr> TdType<L> list(ExprType<L> listSort) {
    return new TdType<>(listSort, use -> new TypeSyntax.ListOf(toSyntax(use)));
  }

  /** The syntax of a class, or of a type that {@code deftype} names. */
  static Function<Location, TypeSyntax> syntaxNamed(String name) {
    return use -> new TypeSyntax.Named(new Identifier(use, name));
  }
}
