package dev.jtablegen.eval.statements;

import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.NameScope;
import dev.jtablegen.eval.records.Entry;
import dev.jtablegen.eval.records.MulticlassDef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What encloses the statement being evaluated, which decides where its defs go. */
final class Surroundings {
  final Evaluation evaluation;
  final DefFinisher finisher;
  final Unroller inMulticlass;
  private final Unroller atTopLevel;

  /** The enclosing lets, outermost first. */
  final List<BuiltLet> lets = new ArrayList<>();

  ExpressionBuilder expressions;
  @Nullable MulticlassDef multiclass;

  /** The entries of the innermost loop or branch. */
  private @Nullable List<Entry> block;

  Surroundings(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.finisher = new DefFinisher(evaluation);
    this.atTopLevel = new Unroller(evaluation, finisher, true, null);
    this.inMulticlass = new Unroller(evaluation, finisher, false, null);
    this.expressions = new ExpressionBuilder(evaluation, NameScope.topLevel());
  }

  /** Whether no multiclass or loop is left to bind a variable. */
  boolean isFinal() {
    return multiclass == null && block == null;
  }

  void inScope(NameScope scope, Runnable body) {
    ExpressionBuilder outer = expressions;
    expressions = outer.in(scope);
    try {
      body.run();
    } finally {
      expressions = outer;
    }
  }

  /** Runs the body of a loop or branch, and returns the entries that it makes. */
  List<Entry> collect(NameScope scope, Runnable body) {
    List<Entry> outer = block;
    List<Entry> entries = new ArrayList<>();
    block = entries;
    try {
      inScope(scope, body);
    } finally {
      block = outer;
    }
    return entries;
  }

  /** A loop is unrolled once no other is around it; in a multiclass, as far as it can be. */
  void add(Entry entry) {
    Unroller expander = multiclass == null ? atTopLevel : inMulticlass;
    List<Entry> target = block != null ? block : multiclass != null ? multiclass.entries : null;
    if (entry instanceof Entry.Block && block == null) {
      expander.expand(List.of(entry), null, target);
    } else {
      expander.deliver(entry, target);
    }
  }
}
