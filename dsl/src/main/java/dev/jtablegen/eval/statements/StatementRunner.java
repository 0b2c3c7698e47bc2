package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.Overrun;
import dev.jtablegen.eval.Ranges;
import dev.jtablegen.eval.UnknownNames;
import dev.jtablegen.eval.records.Assertion;
import dev.jtablegen.eval.records.Entry;
import dev.jtablegen.eval.terms.AnonymousName;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.VariableTerm;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates statements one after another, and carries on after one that is in error. */
public final class StatementRunner {
  private final Evaluation evaluation;
  private final Surroundings around;
  private final RecordStatements records;

  public StatementRunner(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.around = new Surroundings(evaluation);
    this.records = new RecordStatements(around);
  }

  public ExpressionBuilder expressions() {
    return around.expressions;
  }

  public void run(Iterable<Statement> statements) {
    for (Statement statement : statements) {
      run(statement);
    }
  }

  public void run(Statement statement) {
    if (evaluation.budget.isSpent()) {
      evaluation.unknownNames.loseAllStartingWith("");
      return;
    }
    try {
      dispatch(statement);
    } catch (DiagnosticException e) {
      abandon(statement, e.diagnostic());
    } catch (Overrun e) {
      abandon(statement, e.diagnostic);
    } catch (StackOverflowError e) {
      abandon(statement, EvalProblem.NESTING_LIMIT.at(statement.location()));
    }
  }

  private void dispatch(Statement statement) {
    if (statement instanceof Statement.Def def) {
      if (!records.def(def)) {
        lose(def);
      }
    } else if (statement instanceof Statement.Defm defm) {
      records.defm(defm);
    } else if (statement instanceof Statement.ClassDefinition definition) {
      records.defineClass(definition);
    } else if (statement instanceof Statement.Let let) {
      let(let, () -> run(let.body()));
    } else if (statement instanceof Statement.Multiclass multiclass) {
      records.multiclass(multiclass, () -> run(multiclass.body()));
    } else if (statement instanceof Statement.Loop loop) {
      loop(loop);
    } else if (statement instanceof Statement.If branches) {
      branch(branches);
    } else if (statement instanceof Statement.Defvar defvar) {
      Declarer.defvar(defvar, expressions());
    } else if (statement instanceof Statement.Include include) {
      run(include.body());
    } else if (statement instanceof Statement.Defset defset) {
      defset(defset, () -> run(defset.body()));
    } else if (statement instanceof Statement.Assert check) {
      around.add(Assertion.of(check, expressions()));
    } else if (statement instanceof Statement.Dump dump) {
      around.add(Assertion.of(dump, expressions()));
    } else if (statement instanceof Statement.Deftype alias) {
      evaluation.types.define(alias);
    } else if (statement instanceof Statement.Invalid invalid) {
      lose(invalid);
    }
  }

  /** Runs the body even if a value is in error, as it may hold other mistakes. */
  public void let(Statement.Let let, Runnable body) {
    int outer = around.lets.size();
    try {
      for (Member.Assignment assignment : let.assignments()) {
        around.lets.add(BuiltLet.around(assignment, expressions()));
      }
      if (let.hasBraces()) {
        around.inScope(expressions().scope.block(), body);
      } else {
        body.run();
      }
    } finally {
      around.lets.subList(outer, around.lets.size()).clear();
    }
  }

  public void defset(Statement.Defset syntax, Runnable body) {
    List<DefFinisher.Defset> open = around.finisher.defsets;
    DefFinisher.Defset set;
    try {
      set = new DefFinisher.Defset(syntax.location(), typeOf(syntax), new ArrayList<>());
    } catch (DiagnosticException e) {
      abandon(syntax, e.diagnostic());
      body.run();
      return;
    }
    open.add(set);
    try {
      body.run();
    } finally {
      open.remove(open.size() - 1);
    }
    evaluation.records.variables.put(
        syntax.name(),
        new NameScope.Local(
            ListTerm.of(set.type(), set.members()), Meaning.GLOBAL, syntax.location()));
  }

  private TermType typeOf(Statement.Defset syntax) {
    TermType type = evaluation.types.resolve(syntax.type());
    if (!type.isList()) {
      throw EvalProblem.BAD_TYPE.failure(
          syntax.location(), "a defset", type + ", which is not a list");
    }
    evaluation.records.requireUnusedGlobal(syntax.name(), syntax.location());
    return type;
  }

  private void loop(Statement.Loop loop) {
    Term values = Ranges.loopValues(loop.values(), expressions());
    Binder binder = evaluation.newBinder();
    String name = loop.variable().text();
    NameScope scope = expressions().scope.block();
    scope.declare(
        name,
        new VariableTerm(binder, 0, name, values.type.element()),
        Meaning.LOOP_VARIABLE,
        loop.variable().location());
    List<Entry> entries = around.collect(scope.block(), () -> run(loop.body()));
    around.add(new Entry.Block(loop.location(), binder, values, true, entries));
  }

  private void branch(Statement.If branches) {
    Term condition = expressions().build(branches.condition());
    if (!condition.type.isNumeric()) {
      throw condition.mismatch(
          branches.condition().location(), "the condition of if", "a bit, bits or an int");
    }
    branch(branches, condition, true, branches.then());
    if (!branches.otherwise().isEmpty()) {
      branch(branches, condition, false, branches.otherwise());
    }
  }

  private void branch(Statement.If branches, Term condition, boolean wanted, List<Statement> body) {
    List<Entry> entries = around.collect(expressions().scope.block(), () -> run(body));
    around.add(new Entry.Block(branches.location(), null, condition, wanted, entries));
  }

  private void abandon(Statement statement, Diagnostic diagnostic) {
    evaluation.reporter.report(diagnostic.orAt(statement.location()));
    lose(statement);
  }

  /** Hushes later errors about the names that a statement would have declared. */
  private void lose(Statement statement) {
    UnknownNames names = evaluation.unknownNames;
    if (around.multiclass != null) {
      around.multiclass.isIncomplete = true;
    } else if (statement instanceof Statement.Def def) {
      if (def.name() instanceof Expression.Name name && around.isFinal()) {
        names.lose(name.text());
      } else {
        names.loseAllStartingWith(knownStart(def.name()));
      }
    } else if (statement instanceof Statement.Defm defm) {
      names.loseAllStartingWith(knownStart(defm.name()));
    } else if (statement instanceof Statement.Defset defset) {
      names.lose(defset.name());
    } else if (statement instanceof Statement.Deftype alias) {
      names.lose(alias.name());
    } else if (!(statement instanceof Statement.Multiclass)) {
      statement.nested().forEach(this::lose);
    }
    if (statement instanceof Statement.Invalid invalid) {
      String name = invalid.name();
      if (name == null || !name.isEmpty()) {
        // It may have been a defm, so longer names are lost too.
        names.loseAllStartingWith(name == null ? "" : name);
      }
    }
  }

  private String knownStart(@Nullable Expression name) {
    if (name instanceof Expression.Paste paste) {
      return knownStart(paste.left());
    }
    if (name instanceof Expression.Name word
        && expressions().scope.find(word.text(), word.location()) == null) {
      return word.text();
    }
    return name == null
        ? AnonymousName.PREFIX
        : name instanceof Expression.StringLiteral string ? string.text() : "";
  }
}
