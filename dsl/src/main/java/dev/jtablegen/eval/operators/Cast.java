package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code !cast}, whether written or implied by an assignment. */
public final class Cast extends Primitive {
  public Cast(TermType type, Location location) {
    super("!cast", type, location);
  }

  static Term build(Call call) {
    return new Cast(call.type(), call.location).apply(call.takes(1).any(0), call.pass());
  }

  @Override
  boolean looksUp() {
    return type.isRecord();
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (type.kind == Type.Kind.STRING) {
      if (a instanceof DefTerm def) {
        return StringTerm.of(def.name());
      }
      if (a.fitsLong()) {
        return StringTerm.of(Long.toString(a.number()));
      }
    } else if (type.isRecord() && a instanceof StringTerm name) {
      return find(name.text(), pass);
    }
    return a.convertTo(type);
  }

  private @Nullable Term find(String name, Pass pass) {
    DefTerm def = RecordQuery.find(name, pass);
    if (def == null) {
      if (pass.isFinal) {
        throw pass.evaluation.unknownNames.def(location, name).toException();
      }
      return null;
    }
    if (!def.type.isA(type)) {
      throw explain(List.of(def), location).toException();
    }
    return def;
  }

  @Override
  Diagnostic explain(List<Term> operands, Location at) {
    Term operand = operands.get(0);
    if (operand instanceof StringTerm name && type.isRecord()) {
      return EvalProblem.UNKNOWN_DEF.at(at, name.text());
    }
    if (operand.isNumber() && type.isNumeric()) {
      return EvalProblem.BITS_OVERFLOW.at(at, operand.brief(), type);
    }
    return EvalProblem.BAD_CAST.at(at, operand.brief(), operand.type, type);
  }

  @Override
  void printTo(TextOutput out, Term a, Term b, Term c) {
    a.printTo(out.append("!cast<").append(type.toString()).append('>').append('('));
    out.append(')');
  }
}
