package dev.jtablegen;

import dev.jtablegen.scoping.Node;
import org.jspecify.annotations.Nullable;

/** One of the Java types of expression, as a value that can make an expression of that type. */
final class ExprType<T extends Expr> {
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

  static final ExprType<AnyList> ANY_LIST = new ExprType<>(Kind.ANY_LIST, null);
  static final ExprType<IntList> INT_LIST = new ExprType<>(Kind.INT_LIST, null);
  static final ExprType<BitList> BIT_LIST = new ExprType<>(Kind.BIT_LIST, null);
  static final ExprType<BitsList> BITS_LIST = new ExprType<>(Kind.BITS_LIST, null);
  static final ExprType<StrList> STR_LIST = new ExprType<>(Kind.STR_LIST, null);
  static final ExprType<DagList> DAG_LIST = new ExprType<>(Kind.DAG_LIST, null);
  static final ExprType<RecList> REC_LIST = new ExprType<>(Kind.REC_LIST, null);
  static final ExprType<Int> INT = new ExprType<>(Kind.INT, INT_LIST);
  static final ExprType<Bit> BIT = new ExprType<>(Kind.BIT, BIT_LIST);
  static final ExprType<Bits> BITS = new ExprType<>(Kind.BITS, BITS_LIST);
  static final ExprType<Str> STR = new ExprType<>(Kind.STR, STR_LIST);
  static final ExprType<Dag> DAG = new ExprType<>(Kind.DAG, DAG_LIST);
  static final ExprType<Rec> REC = new ExprType<>(Kind.REC, REC_LIST);
  static final ExprType<Any> ANY = new ExprType<>(Kind.ANY, null);

  private final Kind kind;
  private final @Nullable ExprType<?> ownList;

  private ExprType(Kind kind, @Nullable ExprType<?> ownList) {
    this.kind = kind;
    this.ownList = ownList;
  }

  @SuppressWarnings("unchecked") // Each class of expression declares the sort that it returns.
  static <T extends Expr> ExprType<T> of(Typed<T> expression) {
    return (ExprType<T>) ((Expr) Require.nonNull(expression, "the expression")).sort();
  }

  /** The sort of a list of this sort, which {@link Element} ties to {@code L} for the caller. */
  @SuppressWarnings("unchecked")
  <L extends Expr> ExprType<L> list() {
    return (ExprType<L>) (ownList == null ? ANY_LIST : ownList);
  }

  static <L extends Expr> ExprType<L> listOf(Element<L> element) {
    return ((Expr) Require.nonNull(element, "the element")).sort().list();
  }

  @SuppressWarnings("unchecked") // Each constant pairs its kind with its class.
  T wrap(Node node) {
    return (T)
        switch (kind) {
          case INT -> new Int(node);
          case BIT -> new Bit(node);
          case BITS -> new Bits(node);
          case STR -> new Str(node);
          case DAG -> new Dag(node);
          case REC -> new Rec(node);
          case ANY -> new Any(node);
          case INT_LIST -> new IntList(node);
          case BIT_LIST -> new BitList(node);
          case BITS_LIST -> new BitsList(node);
          case STR_LIST -> new StrList(node);
          case DAG_LIST -> new DagList(node);
          case REC_LIST -> new RecList(node);
          case ANY_LIST -> new AnyList(node);
        };
  }
}
