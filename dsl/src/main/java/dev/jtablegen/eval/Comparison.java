package dev.jtablegen.eval;

import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Compares numbers and strings, and tests defs for equality. */
final class Comparison extends Primitive {
  private final Operator operator;

  private Comparison(Call call) {
    super(call.operator.spelling(), TermType.BIT, call.location);
    this.operator = call.operator;
  }

  static Term build(Call call) {
    boolean isEquality = call.operator == Operator.EQ || call.operator == Operator.NE;
    Term left = call.takes(2).any(0);
    TermType type = left.type;
    boolean isOrdered = type.isNumeric() || type.kind == Type.Kind.STRING;
    String wanted = isEquality ? "a number, a string or a def" : "a number or a string";
    call.require(isOrdered || (isEquality && type.isRecord()), 0, left, wanted);
    Term right = call.any(1);
    if (right.type.kind == Type.Kind.UNSET || type.join(right.type) == null) {
      throw call.mismatch(1, right, "comparable with " + type);
    }
    return new Comparison(call).apply(left, right, call.pass());
  }

  /** An object that equals that of every term that {@code !eq} finds equal, or else null. */
  static @Nullable Object identity(Term term) {
    if (term instanceof IntTerm) {
      return term;
    }
    if (term.isNumber()) {
      return term.fitsLong() ? IntTerm.of(term.number()) : exact(term);
    }
    return term instanceof StringTerm string ? string.text() : term instanceof Def ? term : null;
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    int order;
    if (a instanceof StringTerm left && b instanceof StringTerm right) {
      order = left.text().compareTo(right.text());
    } else if (a.isNumber() && b.isNumber()) {
      order =
          a.fitsLong() && b.fitsLong()
              ? Long.compare(a.number(), b.number())
              : exact(a).compareTo(exact(b));
    } else if (a instanceof Def && b instanceof Def) {
      order = a.is(b) ? 0 : 1;
    } else {
      return null;
    }
    return BitTerm.of(holds(order));
  }

  private static BigInteger exact(Term number) {
    return number instanceof BitsTerm bits ? bits.magnitude() : BigInteger.valueOf(number.number());
  }

  private boolean holds(int order) {
    return switch (operator) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case LT -> order < 0;
      case LE -> order <= 0;
      case GT -> order > 0;
      case GE -> order >= 0;
      default -> throw new AssertionError(operator);
    };
  }
}
