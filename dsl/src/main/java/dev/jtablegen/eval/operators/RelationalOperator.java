package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.terms.BitTerm;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Compares numbers and strings, and tests defs for equality. */
final class RelationalOperator extends Primitive {
  private final Operator operator;

  private RelationalOperator(Operator operator, Location location) {
    super(operator.spelling(), TermType.BIT, location);
    this.operator = operator;
  }

  static Term build(Call call) {
    return withOperand(call, call.operator, firstOperand(call.takes(2), call.operator), 1);
  }

  /** The first operand of a call, which {@code operator} must be able to compare. */
  static Term firstOperand(Call call, Operator operator) {
    boolean isEquality = operator == Operator.EQ || operator == Operator.NE;
    Term left = call.any(0);
    TermType type = left.type;
    String wanted = isEquality ? "a number, a string or a def" : "a number or a string";
    return call.require(isOrdered(type) || (isEquality && type.isRecord()), 0, left, wanted);
  }

  /** Compares {@code left} with the operand at {@code index}. */
  static Term withOperand(Call call, Operator operator, Term left, int index) {
    Term right = call.any(index);
    if (right.type.kind == Type.Kind.UNSET || left.type.join(right.type) == null) {
      throw call.mismatch(index, right, "comparable with " + left.type);
    }
    return new RelationalOperator(operator, call.location).apply(left, right, call.pass());
  }

  static boolean isOrdered(TermType type) {
    return type.isNumeric() || type.kind == Type.Kind.STRING;
  }

  /** Orders two known strings, or two known numbers. */
  static int order(Term a, Term b) {
    if (a instanceof StringTerm left && b instanceof StringTerm right) {
      return left.text().compareTo(right.text());
    }
    return a.fitsLong() && b.fitsLong()
        ? Long.compare(a.number(), b.number())
        : exact(a).compareTo(exact(b));
  }

  /** An object that equals that of every term that {@code !eq} finds equal, or else null. */
  static @Nullable Object identity(Term term) {
    if (term instanceof IntTerm) {
      return term;
    }
    if (term.isNumber()) {
      return term.fitsLong() ? IntTerm.of(term.number()) : exact(term);
    }
    return term instanceof StringTerm string
        ? string.text()
        : term instanceof DefTerm ? term : null;
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    int order;
    if ((a instanceof StringTerm && b instanceof StringTerm) || (a.isNumber() && b.isNumber())) {
      order = order(a, b);
    } else if (a instanceof DefTerm && b instanceof DefTerm) {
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
