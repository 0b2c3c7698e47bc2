package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.records.FieldDef;
import dev.jtablegen.eval.records.ParameterList;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Statement;
import java.util.List;

/** Declares parameters and variables. */
public final class Declarer {
  private Declarer() {}

  static TermType typeOf(Member.Declaration declaration, Evaluation evaluation) {
    if (declaration.name().text().equals(ParameterList.NAME)) {
      throw EvalProblem.DUPLICATE_NAME.failure(
          declaration.location(), ParameterList.NAME, "the record's own name");
    }
    return evaluation.types.resolve(declaration.type());
  }

  static void parameters(
      List<Member.Declaration> parameters, ParameterList signature, ExpressionBuilder builder) {
    for (Member.Declaration parameter : parameters) {
      TermType type = typeOf(parameter, builder.evaluation);
      Expression written = parameter.value();
      String name = parameter.name().text();
      signature.add(
          name,
          type,
          written == null ? FieldDef.unset(type) : defaultOf(name, type, written, builder),
          parameter.location());
    }
  }

  private static Term defaultOf(
      String name, TermType type, Expression written, ExpressionBuilder builder) {
    Term value = builder.build(written, type);
    Term held = FieldDef.hold(type, value, written.location());
    if (held == null) {
      throw value.mismatch(written.location(), "the default of '" + name + "'", type);
    }
    return held;
  }

  /** Declares the variable even if its value is in error, so that its uses are not reported too. */
  public static Term defvar(Statement.Defvar defvar, ExpressionBuilder builder) {
    Evaluation evaluation = builder.evaluation;
    boolean isGlobal = builder.scope.outer == null;
    if (isGlobal) {
      evaluation.records.requireUnusedGlobal(defvar.name(), defvar.location());
    }
    Term value;
    try {
      value = builder.build(defvar.value());
      if (isGlobal && value.hasFailed()) {
        throw value.explain(defvar.location()).toException();
      }
    } catch (DiagnosticException e) {
      evaluation.reporter.report(e.diagnostic());
      value = Failure.reported();
    }
    if (isGlobal) {
      evaluation.records.variables.put(
          defvar.name(), new NameScope.Local(value, Meaning.GLOBAL, defvar.location()));
    } else {
      builder.scope.declare(defvar.name(), value, Meaning.VARIABLE, defvar.location());
    }
    return value;
  }
}
