package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.ArgumentBuilder;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.records.Arguments;
import dev.jtablegen.eval.records.Assertion;
import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.FieldDef;
import dev.jtablegen.eval.records.HistoryStep;
import dev.jtablegen.eval.records.ParameterDef;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a class or def from its parents, the lets around it and its body, in that order. */
final class RecordBuilder {
  private final Draft record;
  private final ExpressionBuilder expressions;
  private final Evaluation evaluation;
  private final FieldWriter writer;
  private final List<Assertion> checks = new ArrayList<>(0);

  RecordBuilder(Draft record, ExpressionBuilder expressions) {
    this.record = record;
    this.expressions = expressions;
    this.evaluation = expressions.evaluation;
    this.writer = new FieldWriter(record);
  }

  /** The record is the class {@code self}, or else a def. */
  void fill(
      @Nullable ClassDef self, List<Reference> parents, List<BuiltLet> lets, List<Member> members) {
    addParents(parents, self);
    applyLets(lets);
    addMembers(members);
  }

  private void addParents(List<Reference> parents, @Nullable ClassDef self) {
    for (Reference reference : parents) {
      ClassDef parent = expressions.usableClass(reference.name());
      Arguments arguments = ArgumentBuilder.build(expressions, reference, parent.signature);
      if (self == null) {
        record.inherit(parent, arguments, record.name, evaluation);
      } else if (parent.isOrDerivesFrom(self)) {
        throw EvalProblem.DUPLICATE_PARENT.failure(arguments.location, parent.name(), self.name());
      } else {
        record.inherit(parent, arguments, self.signature.nameVariable, evaluation);
        parent.children.add(self);
        for (ParameterDef parameter : self.signature.parameters) {
          parameter.apply(new Pass(evaluation, record, 0));
        }
      }
    }
  }

  void applyLets(List<BuiltLet> lets) {
    for (int i = 0; i < lets.size(); i++) {
      try {
        lets.get(i).applyTo(writer, expressions);
      } catch (DiagnosticException e) {
        evaluation.reporter.report(e.diagnostic());
      }
    }
    writer.flush();
  }

  private void addMembers(List<Member> members) {
    for (Member member : members) {
      if (member instanceof Member.Declaration declaration) {
        declare(declaration);
      } else {
        try {
          add(member);
        } catch (DiagnosticException e) {
          evaluation.reporter.report(e.diagnostic());
          spoil(
              member instanceof Member.Assignment let
                  ? record.layout.slotOf(let.field().text())
                  : -1);
        }
      }
    }
    writer.flush();
    if (!checks.isEmpty()) {
      record.addChecks(checks.toArray(Draft.NO_CHECKS));
    }
  }

  private void add(Member member) {
    if (member instanceof Member.Assignment let) {
      BuiltLet.inBody(let, record, expressions).applyTo(writer, expressions);
    } else if (member instanceof Statement.Defvar defvar) {
      expressions.scope.requireNoField(defvar.name(), defvar.location());
      Declarer.defvar(defvar, expressions);
    } else if (member instanceof Statement.Assert check) {
      checks.add(Assertion.of(check, expressions));
    } else if (member instanceof Statement.Dump dump) {
      checks.add(Assertion.of(dump, expressions));
    }
  }

  /** Declaring a field again keeps its type and its place, and unsets it. */
  private void declare(Member.Declaration declaration) {
    TermType type = Declarer.typeOf(declaration, evaluation);
    String name = declaration.name().text();
    Location at = declaration.location();
    if (expressions.scope.declaresVariable(name)) {
      throw EvalProblem.DUPLICATE_NAME.failure(at, name, "a variable");
    }
    int slot = record.layout.slotOf(name);
    if (slot < 0) {
      slot = record.declare(new FieldDef(name, type, declaration.hasFieldKeyword()), at);
    } else {
      writer.discard(slot);
      BuiltLet.assign(record, slot, FieldDef.unset(type), at);
    }
    expressions.observeField(record, slot, at);
    Expression value = declaration.value();
    try {
      if (value != null) {
        BuiltLet.assign(record, slot, expressions.build(value, type), value.location());
      }
      HistoryStep.wrote(
          record, name, Assignment.Kind.DECLARATION, at, record.get(slot), BuiltLet.WHOLE);
    } catch (DiagnosticException e) {
      evaluation.reporter.report(e.diagnostic());
      spoil(slot);
    }
  }

  /** Keeps a field whose value was in error from causing further errors. */
  private void spoil(int slot) {
    if (slot >= 0) {
      writer.discard(slot);
      record.set(slot, Failure.reported(), Location.NOWHERE);
    }
  }
}
