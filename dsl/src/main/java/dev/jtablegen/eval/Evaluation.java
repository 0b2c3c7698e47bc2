package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import org.jspecify.annotations.Nullable;

/** The state that one evaluation shares among all its statements and passes. */
final class Evaluation {
  /** LLVM's largest targets need under 15 million. Twice the limit must fit in a stamp. */
  private static final int MAX_STEPS = 100_000_000;

  final Limits limits;
  final Reporter reporter;
  final @Nullable Observer observer;
  final RecordStore records = new RecordStore();
  final UnknownNames unknownNames = new UnknownNames(records);
  final TypeResolver types;
  final Instances instances;

  /** The layout of a record with no fields, from which all others grow. */
  final Layout emptyLayout = new Layout();

  /** Null unless history is kept. */
  @Nullable Step firstStep;

  int anonymousNames;
  private int drafts;
  private int binders;
  private int stamp;
  private int stepsLeft = MAX_STEPS;

  Evaluation(Diagnostics diagnostics, Limits limits, @Nullable Observer observer) {
    this.limits = limits;
    this.observer = observer;
    this.reporter = new Reporter(diagnostics);
    this.types = new TypeResolver(records, unknownNames, limits);
    this.instances = new Instances(this);
  }

  /** Counts a pass, or one term's substitution. */
  void step() {
    if (--stepsLeft < 0) {
      throw outOfSteps();
    }
  }

  private Overrun outOfSteps() {
    EvalProblem problem = stepsLeft == -1 ? EvalProblem.NESTING_LIMIT : EvalProblem.CONSEQUENCE;
    return new Overrun(
        problem.at(Location.NOWHERE, "evaluation takes more than " + MAX_STEPS + " steps"));
  }

  int nextStamp() {
    step();
    stamp += 2;
    return stamp;
  }

  int nextRecordId(Location location) {
    limits.checkRecords(++drafts, location);
    return drafts;
  }

  AnonymousName nextAnonymousName() {
    return new AnonymousName(anonymousNames++);
  }

  /** The binder of a class, a multiclass or a loop. */
  Binder newBinder() {
    return new Binder(Summary.parameterBit(binders++));
  }

  /** Settles the look-ups in a term that belongs to no record. */
  Term finalValueOf(Term term) {
    Term value = new Pass(this, null, 0, true, false).visit(term);
    return value.isResolved() ? value : catchUp(null).visit(value);
  }

  /**
   * A pass for what would otherwise be an error, as it is in llvm-tblgen; see {@link Pass#seen}.
   */
  Pass catchUp(@Nullable Draft record) {
    return new Pass(this, record, Summary.INSTANTIATES, true, true);
  }

  void add(Def def) {
    records.add(def);
    if (observer != null) {
      observer.defined(def);
    }
  }
}
