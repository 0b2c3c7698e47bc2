package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.BitOfTerm;
import dev.jtablegen.eval.terms.BitsAsInt;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import java.util.Arrays;
import java.util.List;

/**
 * {@code !cond}. Arms that are not taken are still evaluated, as the classes that they instantiate
 * are part of llvm-tblgen's output; but nothing that goes wrong in them is an error.
 */
public final class Cond extends Term {
  /** Conditions at the even positions, each followed by its value. */
  private final Term[] arms;

  private final Location location;

  private Cond(Term[] arms, TermType type, Location location, Term undecided) {
    super(
        type,
        (Summary.of(arms) & ~Summary.FAILED) | undecided.summary | Summary.UNRESOLVED,
        weightOf(arms));
    this.arms = arms;
    this.location = location;
  }

  static Term build(Call call) {
    if (call.count == 0 || call.count % 2 != 0) {
      throw EvalProblem.OPERAND_COUNT.failure(call.location, "!cond", "pairs of", call.count);
    }
    Term[] arms = new Term[call.count];
    TermType type = TermType.UNSET;
    for (int i = 0; i < arms.length; i += 2) {
      arms[i] = call.condition(i);
      arms[i + 1] = call.any(i + 1, call.expected);
      type = joined(type, call, i + 1, arms[i + 1]);
    }
    if (type.kind == Type.Kind.UNSET) {
      throw call.mismatch(1, arms[1], "typed");
    }
    warnOfUnreachableArm(call);
    return of(arms, type, call.location);
  }

  /** {@code !switch}, which is a {@code !cond} that compares one key with each case. */
  static Term buildSwitch(Call call) {
    Term key = RelationalOperator.firstOperand(call.takes(2, Call.MANY), Operator.EQ);
    Term[] arms = new Term[call.count];
    TermType type = TermType.UNSET;
    for (int i = 0; i < arms.length; i += 2) {
      boolean isDefault = i + 2 == arms.length;
      int value = isDefault ? i + 1 : i + 2;
      arms[i] =
          isDefault
              ? IntTerm.of(true)
              : RelationalOperator.withOperand(call, Operator.EQ, key, i + 1);
      arms[i + 1] = call.any(value, call.expected);
      type = joined(type, call, value, arms[i + 1]);
    }
    call.require(type.kind != Type.Kind.UNSET, call.count - 1, arms[call.count - 1], "typed");
    return of(arms, type, call.location);
  }

  private static TermType joined(TermType earlier, Call call, int index, Term value) {
    TermType joined = earlier.join(value.type);
    if (joined == null) {
      throw call.mismatch(index, value, "of the earlier arms' type, " + earlier);
    }
    return joined;
  }

  private static void warnOfUnreachableArm(Call call) {
    for (int i = 0; i + 2 < call.count; i += 2) {
      if (call.syntaxOf(i) instanceof Expression.IntLiteral literal && literal.value() != 0) {
        call.builder.evaluation.reporter.report(
            EvalProblem.UNREACHABLE_ARM.at(call.locationOf(i + 2)));
        return;
      }
    }
  }

  private static Term of(Term[] arms, TermType type, Location location) {
    for (int i = 0; i < arms.length; i += 2) {
      if (!arms[i].isNumber()) {
        return new Cond(arms, type, location, arms[i]);
      }
      if (arms[i].isTrue()) {
        return converted(arms[i + 1], type, location);
      }
    }
    return new Failure(
        new Cond(arms, type, location, arms[0]), EvalProblem.NO_TRUE_ARM.at(location));
  }

  private static Term converted(Term arm, TermType type, Location location) {
    Term value = arm.convertTo(type);
    if (value != null) {
      return value;
    }
    boolean hasBits = arm.type.kind == Type.Kind.BITS || arm.type.kind == Type.Kind.BIT;
    Term number = hasBits ? BitsAsInt.of(arm, location) : arm;
    value = number.convertTo(type);
    return value != null ? value : new Cast(type, location).unfolded(number);
  }

  @Override
  public Term substitute(Pass pass) {
    Term[] next = copy(arms, arms.length);
    boolean changed = false;
    boolean undecided = false;
    boolean chosen = false;
    for (int i = 0; i < arms.length; i += 2) {
      Term test = chosen ? discard(arms[i], pass, undecided) : pass.visit(arms[i]);
      boolean known = test.isNumber();
      undecided |= !known && !chosen;
      boolean isDead = chosen || (known && !test.isTrue());
      Term value = isDead ? discard(arms[i + 1], pass, undecided) : pass.visit(arms[i + 1]);
      chosen |= known && test.isTrue();
      changed |= !test.is(arms[i]) || !value.is(arms[i + 1]);
      next[i] = test;
      next[i + 1] = value;
    }
    // The arms that were passed over stay visible after all.
    for (int i = 0; undecided && next[i].isNumber(); i += 2) {
      if (maySkip(arms[i + 1], pass)) {
        next[i + 1] = pass.visit(arms[i + 1]);
        changed |= !next[i + 1].is(arms[i + 1]);
      }
    }
    return changed ? of(next, type, location) : this;
  }

  private static boolean maySkip(Term dead, Pass pass) {
    return !pass.bindsLazily() && (dead.summary & Summary.INSTANTIATES) == 0;
  }

  /** Evaluates what cannot be chosen, unless no one could tell the difference. */
  private static Term discard(Term term, Pass pass, boolean staysVisible) {
    if (!staysVisible && maySkip(term, pass)) {
      return term;
    }
    return (term.summary & Summary.INSTANTIATES) == 0
        ? pass.visit(term)
        : pass.evaluation.instances.forgiving(term, pass);
  }

  @Override
  public Term bit(int index) {
    return new BitOfTerm(this, index);
  }

  @Override
  public List<Term> parts() {
    return Arrays.asList(arms);
  }

  @Override
  public Diagnostic explain(Location near) {
    int undecided = 0;
    while (arms[undecided].isNumber()) {
      undecided += 2;
    }
    return arms[undecided].explain(location);
  }

  @Override
  public void printTo(TextOutput out) {
    out.append("!cond(");
    for (int i = 0; i < arms.length; i += 2) {
      arms[i].printTo(i > 0 ? out.append(',').append(' ') : out);
      arms[i + 1].printTo(out.append(':').append(' '));
    }
    out.append(')');
  }
}
