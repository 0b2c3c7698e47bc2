package dev.jtablegen;

import dev.jtablegen.scoping.Node;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the Java types of expression, as a value that can make an expression of that type. */
final class ExprType<T extends Expr> {

  static final ExprType<AnyList> ANY_LIST = new ExprType<>(AnyList::new, null);
  static final ExprType<IntList> INT_LIST = new ExprType<>(IntList::new, null);
  static final ExprType<BitList> BIT_LIST = new ExprType<>(BitList::new, null);
  static final ExprType<BitsList> BITS_LIST = new ExprType<>(BitsList::new, null);
  static final ExprType<StrList> STR_LIST = new ExprType<>(StrList::new, null);
  static final ExprType<DagList> DAG_LIST = new ExprType<>(DagList::new, null);
  static final ExprType<RecList> REC_LIST = new ExprType<>(RecList::new, null);
  static final ExprType<Int> INT = new ExprType<>(Int::new, INT_LIST);
  static final ExprType<Bit> BIT = new ExprType<>(Bit::new, BIT_LIST);
  static final ExprType<Bits> BITS = new ExprType<>(Bits::new, BITS_LIST);
  static final ExprType<Str> STR = new ExprType<>(Str::new, STR_LIST);
  static final ExprType<Dag> DAG = new ExprType<>(Dag::new, DAG_LIST);
  static final ExprType<Rec> REC = new ExprType<>(Rec::new, REC_LIST);
  static final ExprType<Any> ANY = new ExprType<>(Any::new, null);

  private final Function<Node, T> constructor;
  private final @Nullable ExprType<?> ownList;

  private ExprType(Function<Node, T> constructor, @Nullable ExprType<?> ownList) {
    this.constructor = constructor;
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

  T wrap(Node node) {
    return constructor.apply(node);
  }
}
