package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** The operators on 64-bit ints. Sums and products wrap around. */
final class Arithmetic extends Primitive {
  private final Operator operator;

  private Arithmetic(Call call) {
    super(call.operator.spelling(), TermType.INT, call.location);
    this.operator = call.operator;
  }

  static Term build(Call call) {
    Arithmetic primitive = new Arithmetic(call);
    switch (call.operator) {
      case NOT, LOGTWO -> {
        return primitive.apply(call.takes(1).number(0), call.pass());
      }
      case ADD, MUL, AND, OR, XOR -> call.takes(2, Call.MANY);
      default -> call.takes(2);
    }
    Term[] operands = new Term[call.count];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = call.number(i);
    }
    return call.chain(primitive, operands);
  }

  @Override
  @Nullable Term shortCircuit(Term a) {
    if ((operator != Operator.AND && operator != Operator.OR) || !a.fitsLong()) {
      return null;
    }
    long absorbing = operator == Operator.AND ? 0 : -1;
    return a.number() == absorbing ? IntTerm.of(absorbing) : null;
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (operator == Operator.NOT) {
      return a.isNumber() ? IntTerm.of(!a.isTrue()) : null;
    }
    if (operator == Operator.LOGTWO) {
      return a.fitsLong() ? IntTerm.of(logTwo(a.number())) : null;
    }
    return a.fitsLong() && b.fitsLong() ? IntTerm.of(compute(a.number(), b.number())) : null;
  }

  private long compute(long a, long b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> divide(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case SHL -> a << shiftCount(b);
      case SRA -> a >> shiftCount(b);
      case SRL -> a >>> shiftCount(b);
      default -> throw new AssertionError(operator);
    };
  }

  private long divide(long a, long b) {
    if (b == 0 || (a == Long.MIN_VALUE && b == -1)) {
      throw failure(EvalProblem.ARITHMETIC, spelling, "cannot divide " + a + " by " + b);
    }
    return a / b;
  }

  private int shiftCount(long count) {
    if (count < 0 || count >= Long.SIZE) {
      throw failure(
          EvalProblem.ARITHMETIC, spelling, "cannot shift by " + count + ", only by 0 to 63");
    }
    return (int) count;
  }

  private long logTwo(long a) {
    if (a <= 0) {
      throw failure(EvalProblem.ARITHMETIC, spelling, "needs a positive number, not " + a);
    }
    return Long.SIZE - 1L - Long.numberOfLeadingZeros(a);
  }
}
