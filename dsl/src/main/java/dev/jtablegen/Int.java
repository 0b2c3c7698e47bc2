package dev.jtablegen;

import dev.jtablegen.scoping.Node;

/** An expression of type {@code int}, which has 64 bits. */
public class Int extends Num implements Typed<Int>, Element<IntList> {
  Int(Node node) {
    super(node);
  }

  @Override
  final ExprType<Int> sort() {
    return ExprType.INT;
  }
}
