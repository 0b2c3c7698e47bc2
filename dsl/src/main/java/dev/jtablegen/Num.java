package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;

/**
 * An {@link Int}, a {@link Bit} or {@link Bits}. Any of them is a truth value, which holds unless
 * it is zero. {@link Td} has the operators that take more than two operands.
 */
public abstract class Num extends Expr {
  Num(Node node) {
    super(node);
  }

  /** {@code !add(this, other)}. */
  public final Int add(Num other) {
    return new Int(Nodes.method(Operator.ADD, this, other));
  }

  /** {@code !add(this, other)}. */
  public final Int add(long other) {
    return new Int(Nodes.method(Operator.ADD, this, other));
  }

  /** {@code !sub(this, other)}. */
  public final Int sub(Num other) {
    return new Int(Nodes.method(Operator.SUB, this, other));
  }

  /** {@code !sub(this, other)}. */
  public final Int sub(long other) {
    return new Int(Nodes.method(Operator.SUB, this, other));
  }

  /** {@code !mul(this, other)}. */
  public final Int mul(Num other) {
    return new Int(Nodes.method(Operator.MUL, this, other));
  }

  /** {@code !mul(this, other)}. */
  public final Int mul(long other) {
    return new Int(Nodes.method(Operator.MUL, this, other));
  }

  /** {@code !div(this, other)}, rounded towards zero. */
  public final Int div(Num other) {
    return new Int(Nodes.method(Operator.DIV, this, other));
  }

  /** {@code !div(this, other)}. */
  public final Int div(long other) {
    return new Int(Nodes.method(Operator.DIV, this, other));
  }

  /** {@code !and(this, other)}, bit by bit. */
  public final Int and(Num other) {
    return new Int(Nodes.method(Operator.AND, this, other));
  }

  /** {@code !and(this, other)}. */
  public final Int and(long other) {
    return new Int(Nodes.method(Operator.AND, this, other));
  }

  /** {@code !or(this, other)}, bit by bit. */
  public final Int or(Num other) {
    return new Int(Nodes.method(Operator.OR, this, other));
  }

  /** {@code !or(this, other)}. */
  public final Int or(long other) {
    return new Int(Nodes.method(Operator.OR, this, other));
  }

  /** {@code !xor(this, other)}, bit by bit. */
  public final Int xor(Num other) {
    return new Int(Nodes.method(Operator.XOR, this, other));
  }

  /** {@code !xor(this, other)}. */
  public final Int xor(long other) {
    return new Int(Nodes.method(Operator.XOR, this, other));
  }

  /** {@code !shl(this, other)}. */
  public final Int shl(Num other) {
    return new Int(Nodes.method(Operator.SHL, this, other));
  }

  /** {@code !shl(this, other)}. */
  public final Int shl(long other) {
    return new Int(Nodes.method(Operator.SHL, this, other));
  }

  /** {@code !sra(this, other)}, which keeps the sign. */
  public final Int sra(Num other) {
    return new Int(Nodes.method(Operator.SRA, this, other));
  }

  /** {@code !sra(this, other)}. */
  public final Int sra(long other) {
    return new Int(Nodes.method(Operator.SRA, this, other));
  }

  /** {@code !srl(this, other)}, which shifts in zeros. */
  public final Int srl(Num other) {
    return new Int(Nodes.method(Operator.SRL, this, other));
  }

  /** {@code !srl(this, other)}. */
  public final Int srl(long other) {
    return new Int(Nodes.method(Operator.SRL, this, other));
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(Num other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(long other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(boolean other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(Num other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(long other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(boolean other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  /** {@code !lt(this, other)}. */
  public final Bit lt(Num other) {
    return new Bit(Nodes.method(Operator.LT, this, other));
  }

  /** {@code !lt(this, other)}. */
  public final Bit lt(long other) {
    return new Bit(Nodes.method(Operator.LT, this, other));
  }

  /** {@code !le(this, other)}. */
  public final Bit le(Num other) {
    return new Bit(Nodes.method(Operator.LE, this, other));
  }

  /** {@code !le(this, other)}. */
  public final Bit le(long other) {
    return new Bit(Nodes.method(Operator.LE, this, other));
  }

  /** {@code !gt(this, other)}. */
  public final Bit gt(Num other) {
    return new Bit(Nodes.method(Operator.GT, this, other));
  }

  /** {@code !gt(this, other)}. */
  public final Bit gt(long other) {
    return new Bit(Nodes.method(Operator.GT, this, other));
  }

  /** {@code !ge(this, other)}. */
  public final Bit ge(Num other) {
    return new Bit(Nodes.method(Operator.GE, this, other));
  }

  /** {@code !ge(this, other)}. */
  public final Bit ge(long other) {
    return new Bit(Nodes.method(Operator.GE, this, other));
  }

  /** {@code !not(this)}: whether this is zero. */
  public final Bit not() {
    return new Bit(Nodes.method(Operator.NOT, this));
  }

  /** {@code !logtwo(this)}, rounded down. */
  public final Int log2() {
    return new Int(Nodes.method(Operator.LOGTWO, this));
  }

  /** <code>this{index}</code>, where bit 0 is the lowest. */
  public Bit bit(long index) {
    return new Bit(selection(Span.ofArguments(index)));
  }

  /** <code>this{high...low}</code>, with both ends included. */
  public Bits bits(long high, long low) {
    return new Bits(selection(Span.between(high, low)));
  }

  /** <code>this{7...4, 0}</code>, written {@code select(span(7, 4), 0)}. */
  public Bits select(Object... indicesAndSpans) {
    return new Bits(selection(Span.ofArguments(indicesAndSpans)));
  }

  final Node selection(Span span) {
    Location call = span.location;
    return (locals, use) ->
        new Expression.BitSelection(call, toSyntax(locals, call), span.toSyntax(locals));
  }
}
