package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Operator;
import java.util.List;

/** An expression of type {@code string} or {@code code}. */
public class Str extends Expr implements Typed<Str>, Element<StrList> {
  Str(Node node) {
    super(node);
  }

  /** {@code this # a # b}, which turns numbers and defs into text. */
  public final Str paste(Object... parts) {
    Location call = CallSite.here();
    return new Str(Pastes.strings(call, Nodes.withReceiver(this, parts, call, 0)));
  }

  /** {@code !strconcat(this, a, b)}, which takes only strings. */
  public final Str concat(Object... strings) {
    return new Str(Nodes.method(Operator.STRCONCAT, this, strings));
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(Str other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !eq(this, other)}. */
  public final Bit eq(String other) {
    return new Bit(Nodes.method(Operator.EQ, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(Str other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  /** {@code !ne(this, other)}. */
  public final Bit ne(String other) {
    return new Bit(Nodes.method(Operator.NE, this, other));
  }

  /** {@code !lt(this, other)}. */
  public final Bit lt(Str other) {
    return new Bit(Nodes.method(Operator.LT, this, other));
  }

  /** {@code !lt(this, other)}. */
  public final Bit lt(String other) {
    return new Bit(Nodes.method(Operator.LT, this, other));
  }

  /** {@code !le(this, other)}. */
  public final Bit le(Str other) {
    return new Bit(Nodes.method(Operator.LE, this, other));
  }

  /** {@code !le(this, other)}. */
  public final Bit le(String other) {
    return new Bit(Nodes.method(Operator.LE, this, other));
  }

  /** {@code !gt(this, other)}. */
  public final Bit gt(Str other) {
    return new Bit(Nodes.method(Operator.GT, this, other));
  }

  /** {@code !gt(this, other)}. */
  public final Bit gt(String other) {
    return new Bit(Nodes.method(Operator.GT, this, other));
  }

  /** {@code !ge(this, other)}. */
  public final Bit ge(Str other) {
    return new Bit(Nodes.method(Operator.GE, this, other));
  }

  /** {@code !ge(this, other)}. */
  public final Bit ge(String other) {
    return new Bit(Nodes.method(Operator.GE, this, other));
  }

  /** {@code !size(this)}, in bytes. */
  public final Int size() {
    return new Int(Nodes.method(Operator.SIZE, this));
  }

  /** {@code !empty(this)}. */
  public final Bit isEmpty() {
    return new Bit(Nodes.method(Operator.EMPTY, this));
  }

  /** {@code !find(this, part)}: where it first occurs, or -1. */
  public final Int find(Object part) {
    return new Int(Nodes.method(Operator.FIND, this, part));
  }

  /** {@code !find(this, part, start)}. */
  public final Int find(Object part, Object start) {
    return new Int(Nodes.method(Operator.FIND, this, part, start));
  }

  /** {@code !ne(!find(this, part), -1)}. */
  public final Bit contains(Object part) {
    return find(part).ne(-1);
  }

  /** {@code !eq(!find(this, prefix), 0)}. */
  public final Bit startsWith(Object prefix) {
    return find(prefix).eq(0);
  }

  /** {@code !match(this, regex)}: whether a POSIX extended expression matches any part of this. */
  public final Bit match(Object regex) {
    return new Bit(Nodes.method(Operator.MATCH, this, regex));
  }

  /** {@code !substr(this, start)}. */
  public final Str substr(Object start) {
    return new Str(Nodes.method(Operator.SUBSTR, this, start));
  }

  /** {@code !substr(this, start, length)}. */
  public final Str substr(Object start, Object length) {
    return new Str(Nodes.method(Operator.SUBSTR, this, start, length));
  }

  /** {@code !subst(target, replacement, this)}, which replaces every occurrence. */
  public final Str replace(Object target, Object replacement) {
    Location call = CallSite.here();
    List<Passed> operands =
        List.of(Passed.of(target, call, 0), Passed.of(replacement, call, 1), Passed.of(this, call));
    return new Str(Nodes.operation(call, Operator.SUBST, null, operands));
  }

  /** {@code !tolower(this)}. */
  public final Str toLower() {
    return new Str(Nodes.method(Operator.TOLOWER, this));
  }

  /** {@code !toupper(this)}. */
  public final Str toUpper() {
    return new Str(Nodes.method(Operator.TOUPPER, this));
  }

  @Override
  final ExprType<Str> sort() {
    return ExprType.STR;
  }
}
