package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.ArgumentBuilder;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.Reporter;
import dev.jtablegen.eval.operators.StringOperator;
import dev.jtablegen.eval.records.Arguments;
import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.Entry;
import dev.jtablegen.eval.records.MulticlassDef;
import dev.jtablegen.eval.records.ParameterDef;
import dev.jtablegen.eval.records.ParameterList;
import dev.jtablegen.eval.records.RecordStore;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Evaluates {@code class}, {@code def}, {@code multiclass} and {@code defm}. */
final class RecordStatements {
  private final Surroundings around;
  private final Evaluation evaluation;
  private final RecordStore records;
  private final Consumer<Draft> enclosingLets;

  RecordStatements(Surroundings around) {
    this.around = around;
    this.evaluation = around.evaluation;
    this.records = evaluation.records;
    this.enclosingLets = def -> new RecordBuilder(def, around.expressions).applyLets(around.lets);
  }

  void defineClass(Statement.ClassDefinition syntax) {
    ClassDef self = declareClass(syntax.name(), syntax.location());
    Draft draft = self.draft;
    ExpressionBuilder expressions =
        around.expressions.in(around.expressions.scope.inside(draft, self.signature));
    int errors = evaluation.reporter.errorCount();
    boolean isBuilt = false;
    try {
      isBuilt = evaluation.reporter.attempt(draft, unused -> fill(self, syntax, expressions));
    } finally {
      self.isIncomplete = !isBuilt;
    }
    warnOfUnusedParameters(self.signature, errors);
  }

  /** Not after a new error, which may be why a parameter was not read. */
  private void warnOfUnusedParameters(ParameterList signature, int earlierErrors) {
    Reporter reporter = evaluation.reporter;
    for (ParameterDef parameter : signature.parameters) {
      if (!parameter.isUsed && reporter.errorCount() == earlierErrors) {
        reporter.report(EvalProblem.UNUSED_TEMPLATE_ARG.at(parameter.location(), parameter.name()));
      }
    }
  }

  private void fill(
      ClassDef self, Statement.ClassDefinition syntax, ExpressionBuilder expressions) {
    Draft draft = self.draft;
    Declarer.parameters(syntax.parameters(), self.signature, expressions);
    new RecordBuilder(draft, expressions)
        .fill(self, syntax.parents(), around.lets, syntax.members());
    int failed = draft.firstFailure();
    if (failed >= 0) {
      evaluation.reporter.report(draft.explain(failed, draft.get(failed)));
    }
  }

  private ClassDef declareClass(String name, Location location) {
    if (evaluation.types.isAlias(name)) {
      throw EvalProblem.DUPLICATE_NAME.failure(location, name, "a type");
    }
    ClassDef declared = records.classes.get(name);
    if (declared == null) {
      Draft draft = new Draft(Draft.Kind.CLASS, StringTerm.of(name), location, evaluation);
      declared =
          new ClassDef(draft, new ParameterList(name, ":", location, evaluation.newBinder()));
      records.classes.put(name, declared);
    } else if (!declared.isEmpty()) {
      throw EvalProblem.DUPLICATE_NAME
          .at(location, name, "a class")
          .withNote(declared.location(), "it was first defined here")
          .toException();
    }
    declared.draft.location = location;
    return declared;
  }

  /** Returns whether the def could be built. */
  boolean def(Statement.Def syntax) {
    Expression written = syntax.name();
    Draft.Kind kind = written == null ? Draft.Kind.ANONYMOUS_DEF : Draft.Kind.DEF;
    Term name = written == null ? evaluation.nextAnonymousName() : name(written);
    Draft draft = new Draft(kind, name, syntax.location(), evaluation);
    RecordBuilder builder =
        new RecordBuilder(
            draft, around.expressions.in(around.expressions.scope.inside(draft, null)));
    boolean isBuilt = evaluation.reporter.attempt(draft, new Filling(builder, syntax, around.lets));
    if (isBuilt) {
      around.add(draft);
    }
    return isBuilt;
  }

  /**
   * Not a lambda, each of which costs a call into the JVM until the optimising compiler has run.
   */
  private record Filling(RecordBuilder builder, Statement.Def syntax, List<BuiltLet> lets)
      implements Consumer<Draft> {
    @Override
    public void accept(Draft def) {
      builder.fill(null, syntax.parents(), lets, syntax.members());
    }
  }

  private Term name(Expression written) {
    Term name = around.expressions.buildWord(written);
    if (name.type.kind != Type.Kind.STRING) {
      throw name.mismatch(written.location(), "the name of a def", "a string");
    }
    return withMulticlassName(name, written.location());
  }

  /** In a multiclass, a name that does not mention {@code NAME} starts with it. */
  private Term withMulticlassName(Term name, Location location) {
    MulticlassDef multiclass = around.multiclass;
    if (multiclass == null || multiclass.signature.nameVariable.occursIn(name)) {
      return name;
    }
    return StringOperator.concatenation(location)
        .apply(multiclass.signature.nameVariable, name, around.expressions.folding());
  }

  void multiclass(Statement.Multiclass syntax, Runnable body) {
    MulticlassDef self =
        new MulticlassDef(
            new ParameterList(syntax.name(), "::", syntax.location(), evaluation.newBinder()));
    if (records.multiclasses.putIfAbsent(syntax.name(), self) != null) {
      throw EvalProblem.DUPLICATE_NAME.failure(syntax.location(), syntax.name(), "a multiclass");
    }
    int errors = evaluation.reporter.errorCount();
    MulticlassDef outer = around.multiclass;
    around.multiclass = self;
    self.isIncomplete = true;
    try {
      around.inScope(
          around.expressions.scope.inside(null, self.signature),
          () -> {
            Declarer.parameters(syntax.parameters(), self.signature, around.expressions);
            inheritEntries(self, syntax.parents());
            self.isIncomplete = false;
            body.run();
          });
    } finally {
      around.multiclass = outer;
    }
    warnOfUnusedParameters(self.signature, errors);
  }

  private void inheritEntries(MulticlassDef self, List<Reference> parents) {
    for (Reference reference : parents) {
      if (reference.name().text().equals(self.signature.owner)) {
        throw EvalProblem.RECURSIVE_MULTICLASS.failure(
            reference.name().location(), self.signature.owner);
      }
      MulticlassDef parent = usableMulticlass(reference.name());
      Arguments arguments =
          ArgumentBuilder.unconverted(around.expressions, reference, parent.signature);
      around.inMulticlass.expand(
          parent.entries,
          parent.signature.bind(arguments, self.signature.nameVariable),
          self.entries);
    }
  }

  private MulticlassDef usableMulticlass(Identifier name) {
    MulticlassDef found = records.multiclasses.get(name.text());
    if (found == null) {
      throw evaluation.unknownNames.multiclass(name.location(), name.text()).toException();
    }

    if (found.isIncomplete) {
      throw EvalProblem.CONSEQUENCE.failure(name.location());
    }
    return found;
  }

  void defm(Statement.Defm syntax) {
    Expression written = syntax.name();
    Term name =
        written == null
            ? withMulticlassName(evaluation.nextAnonymousName(), syntax.location())
            : name(written);
    List<Entry> entries = new ArrayList<>();
    boolean inClasses = false;
    for (int i = 0; i < syntax.parents().size(); i++) {
      Reference reference = syntax.parents().get(i);
      inClasses |= i > 0 && records.classes.containsKey(reference.name().text());
      if (inClasses) {
        ClassDef parent = around.expressions.usableClass(reference.name());
        Arguments arguments =
            ArgumentBuilder.build(around.expressions, reference, parent.signature);
        forEachDef(entries, def -> def.inherit(parent, arguments, def.name, evaluation));
      } else {
        MulticlassDef parent = usableMulticlass(reference.name());
        Arguments arguments =
            ArgumentBuilder.build(around.expressions, reference, parent.signature);
        new Unroller(evaluation, around.finisher, around.isFinal(), arguments.location)
            .expand(parent.entries, parent.signature.bind(arguments, name), entries);
      }
    }
    if (!around.lets.isEmpty()) {
      forEachDef(entries, enclosingLets);
    }
    for (Entry entry : entries) {
      around.add(entry);
    }
  }

  private void forEachDef(List<Entry> entries, Consumer<Draft> change) {
    for (Entry entry : entries) {
      if (entry instanceof Entry.Block block) {
        forEachDef(block.entries(), change);
      } else if (entry instanceof Draft def && !evaluation.reporter.attempt(def, change)) {
        throw EvalProblem.CONSEQUENCE.failure(def.location);
      }
    }
  }
}
