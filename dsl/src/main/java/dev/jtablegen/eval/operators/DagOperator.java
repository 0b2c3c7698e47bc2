package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.terms.DagTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operators that build, read and change dags. */
public final class DagOperator extends Primitive {
  private final Operator operator;

  private DagOperator(Operator operator, TermType type, Location location) {
    super(
        operator == Operator.GETDAGARG ? "!getdagarg<" + type + ">" : operator.spelling(),
        type,
        location);
    this.operator = operator;
  }

  private DagOperator(Call call, TermType type) {
    this(call.operator, type, call.location);
  }

  public static DagOperator concatenation(Location location) {
    return new DagOperator(Operator.CON, TermType.DAG, location);
  }

  static Term build(Call call) {
    Pass pass = call.pass();
    DagOperator toDag = new DagOperator(call, TermType.DAG);
    return switch (call.operator) {
      case CON -> call.chain(toDag, "a dag");
      case DAG -> buildFromLists(call.takes(3), toDag);
      case GETDAGOP -> {
        TermType type = call.hasType() ? call.type() : TermType.ANY_RECORD;
        if (!type.isRecord()) {
          throw call.badType("needs a class in <>");
        }
        yield new DagOperator(call, type).apply(call.takes(1).dag(0), pass);
      }
      case SETDAGOP ->
          toDag.apply(call.takes(2).dag(0), call.ofKind(1, Type.Kind.RECORD, "a def"), pass);
      case GETDAGOPNAME -> new DagOperator(call, TermType.STRING).apply(call.takes(1).dag(0), pass);
      case SETDAGOPNAME ->
          toDag.apply(call.takes(2).dag(0), unsetOr(call, 1, TermType.STRING), pass);
      case GETDAGARG ->
          new DagOperator(call, call.type()).apply(call.takes(2).dag(0), key(call), pass);
      case GETDAGNAME ->
          new DagOperator(call, TermType.STRING).apply(call.takes(2).dag(0), call.number(1), pass);
      case SETDAGARG -> toDag.apply(call.takes(3).dag(0), key(call), call.any(2), pass);
      default ->
          toDag.apply(call.takes(3).dag(0), key(call), unsetOr(call, 2, TermType.STRING), pass);
    };
  }

  private static Term buildFromLists(Call call, DagOperator primitive) {
    Term operator = call.any(0);
    Term arguments = call.any(1);
    call.require(
        arguments.type.isList() || arguments instanceof UnsetTerm, 1, arguments, "a list or ?");
    Term names = unsetOr(call, 2, TermType.STRINGS);
    call.require(arguments.type.isList() || names.type.isList(), 2, names, "a list");
    return primitive.apply(operator, arguments, names, call.pass());
  }

  private static Term key(Call call) {
    Term key = call.any(1);
    return call.require(
        key.type.isNumeric() || key.type.kind == Type.Kind.STRING, 1, key, "an index or a name");
  }

  private static Term unsetOr(Call call, int index, TermType type) {
    Term operand = call.any(index);
    return call.require(
        operand instanceof UnsetTerm || operand.type.equals(type), index, operand, type + " or ?");
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (operator == Operator.DAG) {
      return fromLists(a, b, c);
    }
    if (!(a instanceof DagTerm dag)) {
      return null;
    }
    return switch (operator) {
      case CON -> b instanceof DagTerm other ? join(dag, other, pass.evaluation) : null;
      case GETDAGOP -> operatorOf(dag);
      case SETDAGOP -> b instanceof DefTerm ? new DagTerm(b, null, dag.arguments, dag.names) : null;
      case GETDAGOPNAME ->
          dag.operatorName == null ? UnsetTerm.LITERAL : StringTerm.of(dag.operatorName);
      case SETDAGOPNAME -> b.isResolved() ? withOperatorName(dag, b) : null;
      default ->
          b.fitsLong() || b instanceof StringTerm ? atArgument(dag, indexOf(dag, b), c) : null;
    };
  }

  private static Term withOperatorName(DagTerm dag, Term nameOrUnset) {
    String name = nameOrUnset instanceof StringTerm string ? string.text() : null;
    return new DagTerm(dag.operator, name, dag.arguments, dag.names);
  }

  private static @Nullable Term fromLists(Term operator, Term arguments, Term names) {
    int size =
        arguments instanceof ListTerm list
            ? list.size
            : names instanceof ListTerm list ? list.size : -1;
    ListTerm values = row(arguments, size);
    ListTerm labels = row(names, size);
    return values != null && labels != null && labels.isResolved()
        ? new DagTerm(operator, null, values, labels)
        : null;
  }

  /** The elements of a list of this size, where {@code ?} stands for that many of itself. */
  private static @Nullable ListTerm row(Term list, int size) {
    if (list instanceof UnsetTerm && size >= 0) {
      return DagTerm.row(Collections.nCopies(size, list).toArray(Term.NONE));
    }
    return list instanceof ListTerm known && known.size == size
        ? DagTerm.row(known.toArray())
        : null;
  }

  private @Nullable Term join(DagTerm left, DagTerm right, Evaluation evaluation) {
    if (!isDefOrUnset(left.operator) || !isDefOrUnset(right.operator)) {
      return null;
    }
    Term shared = left.operator instanceof DefTerm ? left.operator : right.operator;
    if (right.operator instanceof DefTerm && !right.operator.is(shared)) {
      throw failure(EvalProblem.DAG_OPERATORS_DIFFER, left.brief(), right.brief());
    }

    return new DagTerm(
        shared,
        left.operatorName != null ? left.operatorName : right.operatorName,
        concat(left.arguments, right.arguments, evaluation),
        left.names.concat(right.names));
  }

  private static boolean isDefOrUnset(Term term) {
    return term instanceof DefTerm || term instanceof UnsetTerm;
  }

  private @Nullable Term operatorOf(DagTerm dag) {
    if (dag.operator.type.isA(type)) {
      return dag.operator;
    }
    if (dag.operator.isResolved()) {
      throw dag.operator.mismatch(location, "the operator of " + dag.brief(), type);
    }
    return null;
  }

  private int indexOf(DagTerm dag, Term key) {
    if (key instanceof StringTerm name) {
      List<String> names = new ArrayList<>();
      for (int i = 0; i < dag.names.size; i++) {
        if (dag.names.get(i) instanceof StringTerm each) {
          if (each.text().equals(name.text())) {
            return i;
          }
          names.add(each.text());
        }
      }
      throw EvalProblem.UNKNOWN_DAG_ARGUMENT
          .at(location, dag.brief(), name.text())
          .suggesting(name.text(), names)
          .toException();
    }
    if (key.number() < 0 || key.number() >= dag.arguments.size) {
      throw failure(
          EvalProblem.INDEX_OUT_OF_RANGE, key, "the dag of " + spelling, dag.arguments.size);
    }
    return (int) key.number();
  }

  private @Nullable Term atArgument(DagTerm dag, int index, Term replacement) {
    Term argument = dag.arguments.get(index);
    return switch (operator) {
      case GETDAGARG -> argument.type.convertsTo(type) ? argument : UnsetTerm.LITERAL;
      case GETDAGNAME -> dag.names.get(index);
      case SETDAGARG -> dag.with(dag.operator, dag.arguments.replace(index, replacement));
      default ->
          replacement.isResolved()
              ? new DagTerm(
                  dag.operator,
                  dag.operatorName,
                  dag.arguments,
                  dag.names.replace(index, replacement))
              : null;
    };
  }

  @Override
  Diagnostic explain(List<Term> operands, Location at) {
    if (operator == Operator.DAG
        && operands.get(1) instanceof ListTerm values
        && operands.get(2) instanceof ListTerm names) {
      return EvalProblem.DAG_LENGTHS_DIFFER.at(at, values.size, names.size);
    }
    return super.explain(operands, at);
  }
}
