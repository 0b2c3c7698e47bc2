package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.FieldSlots;
import dev.jtablegen.eval.records.HistoryStep;
import dev.jtablegen.eval.records.Instantiator;
import dev.jtablegen.eval.records.RecordStore;
import dev.jtablegen.eval.terms.AnonymousName;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Summary;
import dev.jtablegen.eval.terms.Term;
import org.jspecify.annotations.Nullable;

/** The state that one evaluation shares among all its statements and passes. */
public final class Evaluation {

  public final Limits limits;
  public final Budget budget;
  public final Reporter reporter;
  final @Nullable Observer observer;
  public final RecordStore records = new RecordStore();
  public final UnknownNames unknownNames = new UnknownNames(records);
  public final TypeResolver types;
  public final Instantiator instances;

  /** The layout of a record with no fields, from which all others grow. */
  public final FieldSlots emptyLayout = new FieldSlots();

  /** Null unless history is kept. */
  public @Nullable HistoryStep firstStep;

  public int anonymousNames;

  private int binders;
  private int stamp;

  Evaluation(Diagnostics diagnostics, Limits limits, @Nullable Observer observer) {
    this.limits = limits;
    this.budget = new Budget(limits);
    this.observer = observer;
    this.reporter = new Reporter(diagnostics);
    this.types = new TypeResolver(this);
    this.instances = new Instantiator(this);
  }

  /** Each costs a step, and twice the most steps fit in an int. */
  public int nextStamp() {
    budget.step();
    stamp += 2;
    return stamp;
  }

  public AnonymousName nextAnonymousName() {
    return new AnonymousName(anonymousNames++);
  }

  /** The binder of a class, a multiclass or a loop. */
  public Binder newBinder() {
    return new Binder(Summary.parameterBit(binders++));
  }

  /** Settles the look-ups in a term that belongs to no record. */
  public Term finalValueOf(Term term) {
    Term value = new Pass(this, null, 0, true, false).visit(term);
    return value.isResolved() ? value : catchUp(null).visit(value);
  }

  /**
   * A pass for what would otherwise be an error, as it is in llvm-tblgen; see {@link Pass#seen}.
   */
  public Pass catchUp(@Nullable Draft record) {
    return new Pass(this, record, Summary.INSTANTIATES, true, true);
  }

  public void add(DefTerm def) {
    records.add(def);
    if (observer != null) {
      observer.defined(def);
    }
  }
}
