package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostics;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state that one evaluation shares among all its statements and passes. */
final class Evaluation {
  private static final int SHORT_STRING = 12;

  final Limits limits;
  final Budget budget;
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

  private final Map<ListTerm, ListTerm> sharedLists = new HashMap<>();
  private final @Nullable StringTerm[] recentStrings = new StringTerm[1 << 10];
  private int binders;
  private int stamp;

  Evaluation(Diagnostics diagnostics, Limits limits, @Nullable Observer observer) {
    this.limits = limits;
    this.budget = new Budget(limits);
    this.observer = observer;
    this.reporter = new Reporter(diagnostics);
    this.types = new TypeResolver(records, unknownNames, limits);
    this.instances = new Instances(this);
  }

  /** Each costs a step, and twice the most steps fit in an int. */
  int nextStamp() {
    budget.step();
    stamp += 2;
    return stamp;
  }

  /** The first list that equalled this constant one, so that the collector has fewer to copy. */
  ListTerm shared(ListTerm list) {
    ListTerm first = sharedLists.putIfAbsent(list, list);
    return first == null ? list : first;
  }

  /** Shares the short strings that a table repeats on every line, for the same reason. */
  StringTerm shared(String text) {
    if (text.length() > SHORT_STRING) {
      return StringTerm.of(text);
    }
    int slot = text.hashCode() & (recentStrings.length - 1);
    StringTerm recent = recentStrings[slot];
    if (recent == null || !recent.text().equals(text)) {
      recent = StringTerm.of(text);
      recentStrings[slot] = recent;
    }
    return recent;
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
