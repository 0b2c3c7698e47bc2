package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import org.jspecify.annotations.Nullable;

/**
 * A TableGen expression. It is an immutable tree without a value: each statement that uses it
 * evaluates it, and {@link Scope#read} brings its value into Java.
 *
 * <p>A parameter of type {@code Object} takes an expression, a whole number, a boolean, a {@code
 * String}, or a Java {@code List} of those.
 */
public abstract class Expr {
  /** A noncharacter of Unicode: no real text has it, and a change of case keeps it. */
  static final String TEXT_MARK = "<\uFDD0";

  /** What an expression leaves in a Java string, by which that mistake is found. */
  static final String AS_TEXT = TEXT_MARK + "unevaluated TableGen expression>";

  final Node node;

  Expr(Node node) {
    this.node = node;
  }

  /** {@code !cast<type>(this)}. */
  public final <T extends Expr> T cast(TdType<T> type) {
    Require.nonNull(type, "the type");
    return type.sort().wrap(Nodes.typedMethod(Operator.CAST, type, this));
  }

  /** {@code !cast<string>(this)}: the digits of a number, or the name of a def. */
  public final Str toStr() {
    return cast(Declarations.STRING);
  }

  /** {@code !isa<type>(this)}. */
  public final Bit isa(TdType<?> type) {
    return new Bit(Nodes.typedMethod(Operator.ISA, Require.nonNull(type, "the type"), this));
  }

  /** {@code !initialized(this)}: whether the value is other than {@code ?}. */
  public final Bit isSet() {
    return new Bit(Nodes.method(Operator.INITIALIZED, this));
  }

  /** {@code !repr(this)}: the value as text, for messages. */
  public final Str repr() {
    return new Str(Nodes.method(Operator.REPR, this));
  }

  /** {@code this:$name}, as a part of a dag. */
  public final DagArg as(String name) {
    return new DagArg(this, name);
  }

  /** This same expression with another Java type. The evaluator still checks each use. */
  public final Int asInt() {
    return new Int(node);
  }

  /** As {@link #asInt}. */
  public final Bit asBit() {
    return new Bit(node);
  }

  /** As {@link #asInt}. */
  public final Bits asBits() {
    return new Bits(node);
  }

  /** As {@link #asInt}. */
  public final Str asStr() {
    return new Str(node);
  }

  /** As {@link #asInt}. */
  public final Dag asDag() {
    return new Dag(node);
  }

  /** As {@link #asInt}. */
  public final Rec asRec() {
    return new Rec(node);
  }

  /** As {@link #asInt}. */
  public final Any asAny() {
    return new Any(node);
  }

  /** As {@link #asInt}. */
  public final IntList asIntList() {
    return new IntList(node);
  }

  /** As {@link #asInt}. */
  public final BitList asBitList() {
    return new BitList(node);
  }

  /** As {@link #asInt}. */
  public final BitsList asBitsList() {
    return new BitsList(node);
  }

  /** As {@link #asInt}. */
  public final StrList asStrList() {
    return new StrList(node);
  }

  /** As {@link #asInt}. */
  public final DagList asDagList() {
    return new DagList(node);
  }

  /** As {@link #asInt}. */
  public final RecList asRecList() {
    return new RecList(node);
  }

  /** As {@link #asInt}. */
  public final AnyList asAnyList() {
    return new AnyList(node);
  }

  /**
   * Tells whether two constants name the same def or field. For other expressions it is an error,
   * since they have no value yet: use {@code eq}.
   */
  @Override
  public final boolean equals(@Nullable Object other) {
    if (other == this || other == null) {
      return other != null;
    }
    String name = constantName();
    if (name != null && other instanceof Expr that && that.constantName() != null) {
      return name.equals(that.constantName())
          && (node instanceof Nodes.FieldName<?>) == (that.node instanceof Nodes.FieldName<?>);
    }
    Location call = CallSite.here();
    // The JDK's sets and maps compare unrelated keys as they search.
    if (CallSite.isDirect(call) || other instanceof String || other instanceof Number) {
      DslRun.reportOrThrow(DslProblem.EXPRESSION_EQUALS.at(call));
    }
    return false;
  }

  @Override
  public final int hashCode() {
    String name = constantName();
    return name == null ? System.identityHashCode(this) : name.hashCode();
  }

  /** The name of a def. Any other expression has no text; join those with {@code paste}. */
  @Override
  public final String toString() {
    String name = constantName();
    return name == null || node instanceof Nodes.FieldName<?> ? AS_TEXT : name;
  }

  final Expression toSyntax(Locals locals, Location use) {
    return new Passed(node, use).toSyntax(locals);
  }

  abstract ExprType<?> sort();

  /** The name, if this is known to be a def or a field. */
  @Nullable String constantName() {
    return node instanceof Nodes.FieldName<?> field ? field.name() : null;
  }
}
