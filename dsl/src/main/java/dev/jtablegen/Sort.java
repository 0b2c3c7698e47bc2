package dev.jtablegen;

import org.jspecify.annotations.Nullable;

/** One of the Java types of expression, as a value that can make an expression of that type. */
final class Sort<T extends Expr> {
  private enum Kind {
    INT,
    BIT,
    BITS,
    STR,
    DAG,
    REC,
    ANY,
    INT_LIST,
    BIT_LIST,
    BITS_LIST,
    STR_LIST,
    DAG_LIST,
    REC_LIST,
    ANY_LIST
  }

  static final Sort<AnyList> ANY_LIST = new Sort<>(Kind.ANY_LIST, null);
  static final Sort<IntList> INT_LIST = new Sort<>(Kind.INT_LIST, null);
  static final Sort<BitList> BIT_LIST = new Sort<>(Kind.BIT_LIST, null);
  static final Sort<BitsList> BITS_LIST = new Sort<>(Kind.BITS_LIST, null);
  static final Sort<StrList> STR_LIST = new Sort<>(Kind.STR_LIST, null);
  static final Sort<DagList> DAG_LIST = new Sort<>(Kind.DAG_LIST, null);
  static final Sort<RecList> REC_LIST = new Sort<>(Kind.REC_LIST, null);
  static final Sort<Int> INT = new Sort<>(Kind.INT, INT_LIST);
  static final Sort<Bit> BIT = new Sort<>(Kind.BIT, BIT_LIST);
  static final Sort<Bits> BITS = new Sort<>(Kind.BITS, BITS_LIST);
  static final Sort<Str> STR = new Sort<>(Kind.STR, STR_LIST);
  static final Sort<Dag> DAG = new Sort<>(Kind.DAG, DAG_LIST);
  static final Sort<Rec> REC = new Sort<>(Kind.REC, REC_LIST);
  static final Sort<Any> ANY = new Sort<>(Kind.ANY, null);

  private final Kind kind;
  private final @Nullable Sort<?> ownList;

  private Sort(Kind kind, @Nullable Sort<?> ownList) {
    this.kind = kind;
    this.ownList = ownList;
  }

  @SuppressWarnings("unchecked") // Each class of expression declares the sort that it returns.
  static <T extends Expr> Sort<T> of(Typed<T> expression) {
    return (Sort<T>) ((Expr) Require.nonNull(expression, "the expression")).sort();
  }

  /** The sort of a list of this sort, which {@link Element} ties to {@code L} for the caller. */
  @SuppressWarnings("unchecked")
  <L extends Expr> Sort<L> list() {
    return (Sort<L>) (ownList == null ? ANY_LIST : ownList);
  }

  static <L extends Expr> Sort<L> listOf(Element<L> element) {
    return ((Expr) Require.nonNull(element, "the element")).sort().list();
  }

  @SuppressWarnings("unchecked") // Each constant pairs its kind with its class.
  T wrap(Term term) {
    return (T)
        switch (kind) {
          case INT -> new Int(term);
          case BIT -> new Bit(term);
          case BITS -> new Bits(term);
          case STR -> new Str(term);
          case DAG -> new Dag(term);
          case REC -> new Rec(term);
          case ANY -> new Any(term);
          case INT_LIST -> new IntList(term);
          case BIT_LIST -> new BitList(term);
          case BITS_LIST -> new BitsList(term);
          case STR_LIST -> new StrList(term);
          case DAG_LIST -> new DagList(term);
          case REC_LIST -> new RecList(term);
          case ANY_LIST -> new AnyList(term);
        };
  }
}
