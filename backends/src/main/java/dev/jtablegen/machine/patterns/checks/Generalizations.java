package dev.jtablegen.machine.patterns.checks;

import dev.jtablegen.machine.patterns.FragmentCondition;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.SelectionPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the patterns that match everything that a given one does, in one mode, without comparing
 * all pairs.
 *
 * <p>Sources are kept in a trie of their nodes in preorder. A node is spelt as its conditions, then
 * its type, then what it is, where any value is a wildcard. A search follows each edge that the
 * given source satisfies: it may pass over a condition, take a wildcard for a whole subtree, and
 * swap commutative operands. A name that stands twice is an edge back to its first place.
 */
final class Generalizations {
  /** Ends a search that many commutative operations would make exponential. It then finds less. */
  private static final int MOST_STEPS = 20_000;

  /** A search takes stack for each node. Real sources have a few dozen at most. */
  private static final int MOST_NODES = 200;

  private static final Object ANY = new Object();

  private final int mode;
  private final State root = new State();

  /** The nodes of the given source that the nodes on the path so far have matched. */
  private final List<PatternNode> matched = new ArrayList<>();

  private final List<List<SelectionPattern>> found = new ArrayList<>();
  private int steps;

  /** The nodes that a search has yet to match. */
  private record Pending(PatternNode node, @Nullable Pending rest) {}

  private static final class State {
    final Map<Object, State> edges = new HashMap<>(2);

    /** The edges for a repeated name, by the place of its first node. Most states have none. */
    Map<Integer, State> repeats = Map.of();

    List<SelectionPattern> patterns = List.of();

    State follow(Object key) {
      State next = edges.get(key);
      if (next == null) {
        next = new State();
        edges.put(key, next);
      }
      return next;
    }
  }

  Generalizations(int mode) {
    this.mode = mode;
  }

  void add(SelectionPattern pattern) {
    State state = root;
    Map<String, Integer> places = new HashMap<>();
    int place = 0;
    for (PatternNode node : pattern.source().preorder()) {
      Integer first = node.name().isEmpty() ? null : places.putIfAbsent(node.name(), place);
      if (first != null) {
        state.repeats = state.repeats.isEmpty() ? new HashMap<>() : state.repeats;
        state = state.repeats.computeIfAbsent(first, key -> new State());
      }
      for (FragmentCondition condition : node.conditions()) {
        state = state.follow(condition);
      }
      state = state.follow(typeOf(node)).follow(keyOf(node));
      place++;
    }
    state.patterns = state.patterns.isEmpty() ? new ArrayList<>(1) : state.patterns;
    state.patterns.add(pattern);
  }

  /** The patterns that cover one, in lists that have the same source and the order of adding. */
  List<List<SelectionPattern>> of(SelectionPattern pattern) {
    found.clear();
    steps = 0;
    search(root, new Pending(pattern.source(), null));
    return found;
  }

  private void search(State state, @Nullable Pending pending) {
    if (pending == null) {
      found.add(state.patterns);
      return;
    }
    if (++steps > MOST_STEPS || matched.size() > MOST_NODES) {
      return;
    }
    String name = pending.node.name();
    for (int first = 0; !state.repeats.isEmpty() && first < matched.size(); first++) {
      State next = state.repeats.get(first);
      if (next != null && !name.isEmpty() && matched.get(first).name().equals(name)) {
        searchConditions(next, pending, 0);
      }
    }
    searchConditions(state, pending, 0);
  }

  private void searchConditions(State state, Pending pending, int from) {
    PatternNode node = pending.node;
    List<FragmentCondition> conditions = node.conditions();
    for (int i = from; i < conditions.size() && ++steps < MOST_STEPS; i++) {
      State next = state.edges.get(conditions.get(i));
      if (next != null) {
        searchConditions(next, pending, i + 1);
      }
    }
    State typed = state.edges.get(typeOf(node));
    if (typed != null) {
      matched.add(node);
      searchNode(typed, node, pending.rest);
      matched.remove(matched.size() - 1);
    }
  }

  private void searchNode(State state, PatternNode node, @Nullable Pending rest) {
    Object key = keyOf(node);
    State wildcard = key == ANY ? null : state.edges.get(ANY);
    if (wildcard != null) {
      search(wildcard, rest);
    }
    State next = state.edges.get(key);
    if (next == null) {
      return;
    }
    List<PatternNode> children = node.children();
    search(next, prepend(children, rest));
    if (node.isCommutative() && children.size() >= 2) {
      List<PatternNode> swapped = new ArrayList<>(children);
      swapped.set(0, swapped.set(1, children.get(0)));
      search(next, prepend(swapped, rest));
    }
  }

  private static @Nullable Pending prepend(List<PatternNode> nodes, @Nullable Pending rest) {
    Pending pending = rest;
    for (int i = nodes.size() - 1; i >= 0; i--) {
      pending = new Pending(nodes.get(i), pending);
    }
    return pending;
  }

  private Object typeOf(PatternNode node) {
    if (node.resultCount() == 1) {
      return node.type(mode);
    }
    List<Object> types = new ArrayList<>();
    for (int result = 0; result < node.resultCount(); result++) {
      types.add(node.type(mode, result));
    }
    return types;
  }

  private static Object keyOf(PatternNode node) {
    return switch (node.kind()) {
      case VALUE -> ANY;
      case NUMBER -> node.number();
      default ->
          node.isVariadic()
              ? List.of(node.def().orElseThrow(), node.children().size())
              : node.def().orElseThrow();
    };
  }
}
