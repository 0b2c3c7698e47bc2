package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;
import org.jspecify.annotations.Nullable;

/** {@code !subst(target, replacement, value)}, on strings or on defs. */
final class Replacement extends Primitive {
  private Replacement(TermType type, Call call) {
    super("!subst", type, call.location);
  }

  static Term build(Call call) {
    Term target = call.takes(3).any(0);
    Term replacement = call.any(1, call.expected);
    Term value = call.any(2, call.expected);
    call.require(value.type.kind != Type.Kind.UNSET, 2, value, "a string or a def");
    return new Replacement(value.type, call).apply(target, replacement, value, call.pass());
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (a instanceof DefTerm && b instanceof DefTerm && c instanceof DefTerm) {
      return a.is(c) ? b : c;
    }
    if (a instanceof StringTerm target
        && b instanceof StringTerm replacement
        && c instanceof StringTerm value) {
      return replace(value, target.text(), replacement.text(), pass);
    }
    return null;
  }

  private Term replace(StringTerm value, String target, String replacement, Pass pass) {
    if (target.isEmpty()) {
      throw failure(EvalProblem.EMPTY_PATTERN);
    }
    String text = value.text();
    pass.evaluation.budget.spendOnCharacters(text.length());
    int first = text.indexOf(target);
    if (first < 0 && !value.isCode()) {
      return value;
    }
    long length = text.length();
    for (int at = first; at >= 0; at = text.indexOf(target, at + target.length())) {
      length += replacement.length() - target.length();
    }
    pass.evaluation.limits.checkString(length, spelling, location);
    return StringTerm.of(text.replace(target, replacement));
  }
}
