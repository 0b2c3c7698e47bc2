package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import org.jspecify.annotations.Nullable;

/** The state that one evaluation shares among all its statements and passes. */
final class Evaluation {
  /** So many take a few seconds, which is how soon a runaway fold is refused. */
  private static final int MAX_PASSES = 100_000_000;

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
  private boolean hasOverrun;

  Evaluation(Diagnostics diagnostics, Limits limits, @Nullable Observer observer) {
    this.limits = limits;
    this.observer = observer;
    this.reporter = new Reporter(diagnostics);
    this.types = new TypeResolver(records, unknownNames, limits);
    this.instances = new Instances(this);
  }

  int nextStamp() {
    if (stamp == 2 * MAX_PASSES) {
      EvalProblem problem = hasOverrun ? EvalProblem.CONSEQUENCE : EvalProblem.NESTING_LIMIT;
      hasOverrun = true;
      throw new Overrun(
          problem.at(Location.NOWHERE, "evaluation takes more than " + MAX_PASSES + " steps"));
    }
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
