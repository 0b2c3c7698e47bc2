package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.UNBOUND_NAME;
import static dev.jtablegen.machine.patterns.PatternProblem.WRONG_SIDE;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;

import dev.jtablegen.diagnostics.Location;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that a source binds. Collecting them also checks that only sources' nodes are there.
 */
final class BoundNames {
  private final Map<String, Tree> bound = new LinkedHashMap<>();
  private final Set<String> used = new HashSet<>();

  BoundNames(Tree source) {
    collect(source);
  }

  private void collect(Tree tree) {
    NodeKind kind = tree.kind();
    if (kind == NodeKind.INSTRUCTION || kind == NodeKind.TRANSFORM) {
      throw mistake(WRONG_SIDE, tree.symbol.name(), "source");
    }
    if (!tree.name.isEmpty() && bound.putIfAbsent(tree.name, tree) != null) {
      // A name that stands twice asks for equal values, which is a use of it.
      used.add(tree.name);
    }
    for (Tree child : tree.children) {
      collect(child);
    }
  }

  @Nullable Tree find(String name) {
    return bound.get(name);
  }

  /** The node of the source that a result names. */
  Tree use(String name) {
    Tree tree = bound.get(name);
    if (tree == null) {
      throw UNBOUND_NAME.at(Location.NOWHERE, name).suggesting(name, bound.keySet()).toException();
    }
    used.add(name);
    return tree;
  }

  /** The first name that nothing has used. */
  @Nullable String firstUnused() {
    if (used.size() < bound.size()) {
      for (String name : bound.keySet()) {
        if (!used.contains(name)) {
          return name;
        }
      }
    }
    return null;
  }
}
