package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.terms.DagTerm;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** {@code !size}, {@code !empty}, {@code !initialized} and {@code !repr}. */
public final class Inspection extends Primitive {
  private final Operator operator;

  private Inspection(Operator operator, Call call) {
    super(
        operator.spelling(),
        operator == Operator.REPR ? TermType.STRING : TermType.INT,
        call.location);
    this.operator = operator;
  }

  static Term build(Call call) {
    Term operand = call.takes(1).any(0);
    if (call.operator == Operator.SIZE || call.operator == Operator.EMPTY) {
      Type.Kind kind = operand.type.kind;
      call.require(
          kind == Type.Kind.LIST || kind == Type.Kind.STRING || kind == Type.Kind.DAG,
          0,
          operand,
          "a list, a string or a dag");
    }
    return new Inspection(call.operator, call).apply(operand, call.pass());
  }

  static Term size(Term list, Call call) {
    return new Inspection(Operator.SIZE, call).apply(list, call.pass());
  }

  /** The spelling of a value, or the whole definition of a def. */
  public static StringTerm represent(Term value) {
    return StringTerm.of(
        value instanceof DefTerm def
            ? TextOutput.capture(def::printDefinitionTo)
            : value.toString());
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (operator == Operator.REPR) {
      if (!a.isResolved()) {
        return null;
      }
      pass.evaluation.limits.checkString(a.weight, spelling, location);
      StringTerm text = represent(a);
      pass.evaluation.budget.spendOnCharacters(text.length());
      return text;
    }
    if (operator == Operator.INITIALIZED) {
      return a.isResolved() ? IntTerm.of(!(a instanceof UnsetTerm)) : null;
    }
    int size;
    if (a instanceof ListTerm list) {
      size = list.size;
    } else if (a instanceof DagTerm dag) {
      size = dag.arguments.size;
    } else if (a instanceof StringTerm string) {
      size = operator == Operator.EMPTY ? string.length() : string.byteLength();
    } else {
      return null;
    }
    return operator == Operator.EMPTY ? IntTerm.of(size == 0) : IntTerm.of(size);
  }
}
