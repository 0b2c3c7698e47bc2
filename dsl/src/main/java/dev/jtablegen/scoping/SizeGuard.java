package dev.jtablegen.scoping;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;

/**
 * Bounds one expression as it becomes syntax. A short Java loop can nest an expression without end,
 * or double it at each turn, since every use of a Java variable is a copy of its tree.
 */
public final class SizeGuard {
  private static final int MAX_DEPTH = 5_000;
  private static final int MAX_NODES = 2_000_000;

  private int depth;
  private int nodes;

  /** Counts an operand, and makes its syntax. */
  public Expression toSyntax(Node node, Locals locals, Location at) {
    nodes = depth == 0 ? 1 : nodes + 1;
    if (depth == MAX_DEPTH) {
      throw DslProblem.EXPRESSION_TOO_LARGE.failure(at, MAX_DEPTH, "levels");
    } else if (nodes > MAX_NODES) {
      throw DslProblem.EXPRESSION_TOO_LARGE.failure(at, MAX_NODES, "operands");
    }
    depth++;
    try {
      return node.toSyntax(locals, at);
    } finally {
      depth--;
    }
  }
}
