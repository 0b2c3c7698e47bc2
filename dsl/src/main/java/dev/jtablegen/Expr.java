package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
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

  private final Term term;

  Expr(Term term) {
    this.term = term;
  }

  /** {@code !cast<type>(this)}. */
  public final <T extends Expr> T cast(TdType<T> type) {
    Require.nonNull(type, "the type");
    return type.sort().wrap(Terms.typedMethod(Operator.CAST, type, this));
  }

  /** {@code !cast<string>(this)}: the digits of a number, or the name of a def. */
  public final Str toStr() {
    return cast(Declarations.STRING);
  }

  /** {@code !isa<type>(this)}. */
  public final Bit isa(TdType<?> type) {
    return new Bit(Terms.typedMethod(Operator.ISA, Require.nonNull(type, "the type"), this));
  }

  /** {@code !initialized(this)}: whether the value is other than {@code ?}. */
  public final Bit isSet() {
    return new Bit(Terms.method(Operator.INITIALIZED, this));
  }

  /** {@code !repr(this)}: the value as text, for messages. */
  public final Str repr() {
    return new Str(Terms.method(Operator.REPR, this));
  }

  /** {@code this:$name}, as a part of a dag. */
  public final DagArg as(String name) {
    return new DagArg(this, name);
  }

  /** This same expression with another Java type. The evaluator still checks each use. */
  public final Int asInt() {
    return new Int(term);
  }

  /** As {@link #asInt}. */
  public final Bit asBit() {
    return new Bit(term);
  }

  /** As {@link #asInt}. */
  public final Bits asBits() {
    return new Bits(term);
  }

  /** As {@link #asInt}. */
  public final Str asStr() {
    return new Str(term);
  }

  /** As {@link #asInt}. */
  public final Dag asDag() {
    return new Dag(term);
  }

  /** As {@link #asInt}. */
  public final Rec asRec() {
    return new Rec(term);
  }

  /** As {@link #asInt}. */
  public final Any asAny() {
    return new Any(term);
  }

  /** As {@link #asInt}. */
  public final IntList asIntList() {
    return new IntList(term);
  }

  /** As {@link #asInt}. */
  public final BitList asBitList() {
    return new BitList(term);
  }

  /** As {@link #asInt}. */
  public final BitsList asBitsList() {
    return new BitsList(term);
  }

  /** As {@link #asInt}. */
  public final StrList asStrList() {
    return new StrList(term);
  }

  /** As {@link #asInt}. */
  public final DagList asDagList() {
    return new DagList(term);
  }

  /** As {@link #asInt}. */
  public final RecList asRecList() {
    return new RecList(term);
  }

  /** As {@link #asInt}. */
  public final AnyList asAnyList() {
    return new AnyList(term);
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
          && (term instanceof Terms.FieldName<?>) == (that.term instanceof Terms.FieldName<?>);
    }
    Location call = CallSite.here();
    // The JDK's sets and maps compare unrelated keys as they search.
    if (CallSite.isDirect(call) || other instanceof String || other instanceof Number) {
      Session.reportOrThrow(DslProblem.EXPRESSION_EQUALS.at(call));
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
    return name == null || term instanceof Terms.FieldName<?> ? AS_TEXT : name;
  }

  final Term term() {
    return term;
  }

  final Expression toSyntax(Locals locals, Location use) {
    return new Operand(term, use).toSyntax(locals);
  }

  abstract Sort<?> sort();

  /** The name, if this is known to be a def or a field. */
  @Nullable String constantName() {
    return term instanceof Terms.FieldName<?> field ? field.name() : null;
  }
}
