package dev.jtablegen.eval.operators;

import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.records.RecordStore;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** {@code !isa}, {@code !exists} and {@code !instances}. */
final class RecordQuery extends Primitive {
  private static final String ANY_NAME = ".*";

  private final Operator operator;
  private final TermType subject;

  private RecordQuery(Call call, TermType subject) {
    super(
        call.operator.spelling(),
        call.operator == Operator.INSTANCES ? subject.list() : TermType.INT,
        call.location);
    this.operator = call.operator;
    this.subject = subject;
  }

  static Term build(Call call) {
    RecordQuery query = new RecordQuery(call, call.type());
    if (call.operator != Operator.INSTANCES) {
      call.takes(1);
      return query.apply(call.operator == Operator.ISA ? call.any(0) : call.string(0), call.pass());
    }
    if (!query.subject.isRecord()) {
      throw call.badType("needs a class in <>");
    }
    Term pattern = call.takes(0, 1).count == 0 ? StringTerm.of(ANY_NAME) : call.string(0);
    return call.builder.scope.lambdaDepth > 0
        ? query.unfolded(pattern)
        : query.apply(pattern, call.pass());
  }

  /** The def of a name. The one being evaluated can find itself, but only in its last pass. */
  static @Nullable DefTerm find(String name, Pass pass) {
    DefTerm def = pass.evaluation.records.def(name);
    if (def == null && pass.isFinal && pass.record != null && name.equals(pass.record.nameText())) {
      return pass.record.asDef();
    }
    return def;
  }

  @Override
  boolean looksUp() {
    return operator != Operator.ISA;
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (operator == Operator.ISA) {
      return isA(a);
    }
    if (!(a instanceof StringTerm text)) {
      return null;
    }
    if (operator == Operator.INSTANCES) {
      return pass.record == null || pass.isFinal
          ? instances(text.text(), pass.evaluation.records)
          : null;
    }
    DefTerm def = find(text.text(), pass);
    return def != null || pass.isFinal ? IntTerm.of(def != null && def.type.isA(subject)) : null;
  }

  private @Nullable Term isA(Term value) {
    if (value.type.kind == Type.Kind.UNSET) {
      return null;
    }
    if (value.type.convertsTo(subject)) {
      return IntTerm.of(true);
    }
    return !subject.isRecord() || value.isResolved() ? IntTerm.of(false) : null;
  }

  private Term instances(String pattern, RecordStore records) {
    ClassDef ancestor = subject.classes[0];
    return pattern.equals(ANY_NAME)
        ? records.instances(ancestor)
        : ListTerm.of(type, records.instances(ancestor, PosixRegex.compile(pattern, location)));
  }

  @Override
  void printTo(TextOutput out, Term a, Term b, Term c) {
    a.printTo(out.append(spelling).append('<').append(subject.toString()).append(">("));
    out.append(')');
  }
}
