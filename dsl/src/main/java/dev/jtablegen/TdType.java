package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.TypeSyntax;

/** A TableGen type, whose expressions have the Java type {@code T}. */
public abstract class TdType<T extends Expr> {
  private final Sort<T> sort;

  TdType(Sort<T> sort) {
    this.sort = sort;
  }

  static <T extends Expr> TdType<T> primitive(Sort<T> sort, TypeSyntax.Primitive keyword) {
    return new TdType<>(sort) {
      @Override
      TypeSyntax toSyntax(Location use) {
        return keyword;
      }
    };
  }

  static TdType<Bits> bits(long width) {
    return new TdType<>(Sort.BITS) {
      @Override
      TypeSyntax toSyntax(Location use) {
        return new TypeSyntax.Bits(use, width);
      }
    };
  }

  /** This type's syntax under another Java type. */
  final <U extends Expr> TdType<U> withSort(Sort<U> other) {
    return new TdType<>(other) {
      @Override
      TypeSyntax toSyntax(Location use) {
        return TdType.this.toSyntax(use);
      }
    };
  }

  final <L extends Expr> TdType<L> list(Sort<L> listSort) {
    return new TdType<>(listSort) {
      @Override
      TypeSyntax toSyntax(Location use) {
        return new TypeSyntax.ListOf(TdType.this.toSyntax(use));
      }
    };
  }

  final TdType<T> alias(String name) {
    return new TdType<>(sort) {
      @Override
      TypeSyntax toSyntax(Location use) {
        return new TypeSyntax.Named(new Identifier(use, name));
      }
    };
  }

  final Sort<T> sort() {
    return sort;
  }

  abstract TypeSyntax toSyntax(Location use);
}
