package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.TOO_LARGE;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.patterns.solver.ConstraintOrigin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source or a result without fragments, and as yet without types. A tree does not change once it
 * is handed on, so patterns share the parts that come from fragments and defaults.
 *
 * <p>Each result of each node has a slot, counted in preorder. A pattern keeps its types in an
 * array by slot, which is why no node needs to be copied to get a type.
 */
final class Tree implements ConstraintOrigin {
  static final int MOST_NODES = 2000;
  static final int MOST_LEVELS = 200;
  static final Tree[] NO_CHILDREN = {};

  /** A type that was written around a node, for one of its results. */
  record Cast(int result, PatternSymbol type) implements ConstraintOrigin {
    @Override
    public String describe() {
      return "the type " + type.describe() + " that is written on it";
    }
  }

  final PatternSymbol symbol;
  final Tree[] children;
  final int slotCount;
  private final int nodeCount;
  private final int levelCount;

  /** Without its {@code $}; empty if it has none. */
  String name = "";

  long number;
  List<Cast> casts = List.of();
  List<FragmentCondition> conditions = List.of();

  /** What a fragment wants applied to this value wherever a result uses it. */
  @Nullable PatternSymbol transform;

  /** Of an instruction: the place that each child fills. Those of a variadic tail have none. */
  OperandPlace @Nullable [] places;

  boolean isDefault;

  Tree(PatternSymbol symbol, Tree... children) {
    this.symbol = symbol;
    this.children = children;
    int slots = symbol.resultCount;
    int nodes = 1;
    int levels = 0;
    for (Tree child : children) {
      slots += child.slotCount;
      nodes += child.nodeCount;
      levels = Math.max(levels, child.levelCount);
      if (nodes > MOST_NODES) {
        throw mistake(TOO_LARGE, "has more than " + MOST_NODES + " nodes");
      }
    }
    if (levels >= MOST_LEVELS) {
      throw tooDeep();
    }
    slotCount = slots;
    nodeCount = nodes;
    levelCount = levels + 1;
  }

  static RuntimeException tooDeep() {
    return mistake(TOO_LARGE, "nests more than " + MOST_LEVELS + " deep");
  }

  /** With a name, a type or a class stands for a value of it. */
  NodeKind kind() {
    NodeKind kind = requireNonNull(symbol.kind);
    boolean describesValue = kind == NodeKind.TYPE || kind == NodeKind.REGISTER_CLASS;
    return describesValue && !name.isEmpty() ? NodeKind.VALUE : kind;
  }

  /** A new tree, which the caller may change before it hands it on. */
  Tree copy() {
    return with(children);
  }

  /** As {@link #copy}, with other children. */
  Tree with(Tree[] newChildren) {
    Tree copy = new Tree(symbol, newChildren);
    copy.name = name;
    copy.number = number;
    copy.casts = casts;
    copy.conditions = conditions;
    copy.transform = transform;
    copy.places = places;
    copy.isDefault = isDefault;
    return copy;
  }

  /** What is the same for one written node in all the alternatives of a pattern. */
  Object identity() {
    return name.isEmpty() ? this : name;
  }

  /** The node that has a slot, counted from this one. */
  Tree at(int slot) {
    int rest = slot - symbol.resultCount;
    for (int i = 0; rest >= 0; i++) {
      if (rest < children[i].slotCount) {
        return children[i].at(rest);
      }
      rest -= children[i].slotCount;
    }
    return this;
  }

  /** The casts or conditions of one node. Each is a level of what was written. */
  static <T> List<T> join(List<T> first, List<T> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    if (first.size() + second.size() > MOST_LEVELS) {
      throw tooDeep();
    }
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }

  @Override
  public String describe() {
    return "'" + this + "'";
  }

  /** As it could be written, but without the children. */
  @Override
  public String toString() {
    String head = symbol == PatternSymbol.NUMBER ? Long.toString(number) : symbol.name();
    if (name.isEmpty()) {
      return head;
    }
    return symbol == PatternSymbol.ANY_VALUE ? "$" + name : head + ":$" + name;
  }
}
