package dev.jtablegen.machine.patterns;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code PatFrags} whose own fragments are expanded.
 *
 * @param bodies the alternatives, whose roots already carry the fragment's condition and transform
 */
record Fragment(List<String> parameters, List<Tree> bodies) {
  /** One body with the arguments in place of the parameters, and its root named as the use is. */
  Tree apply(Tree body, Tree[] arguments, String name) {
    Tree applied = arguments.length == 0 ? body : substitute(body, arguments, true);
    boolean keepsArgumentsName = name.isEmpty() && argumentFor(body, arguments) != null;
    if (keepsArgumentsName || applied.name.equals(name)) {
      return applied;
    }
    Tree named = applied.copy();
    named.name = name;
    return named;
  }

  /**
   * A type around a parameter does not bind the argument, in llvm-tblgen and so in descriptions
   * that rely on it. It counts only where the operation above passes it on to its other operands.
   */
  private Tree substitute(Tree tree, Tree[] arguments, boolean keepsCasts) {
    Tree argument = argumentFor(tree, arguments);
    if (argument != null) {
      List<Tree.Cast> casts = keepsCasts ? tree.casts : List.of();
      if (casts.isEmpty() && tree.conditions.isEmpty() && tree.transform == null) {
        return argument;
      }
      Tree merged = argument.copy();
      merged.casts = Tree.join(argument.casts, casts);
      merged.conditions = Tree.join(argument.conditions, tree.conditions);
      merged.transform = tree.transform == null ? argument.transform : tree.transform;
      return merged;
    }
    if (tree.children.length == 0) {
      return tree;
    }
    Tree[] children = new Tree[tree.children.length];
    for (int i = 0; i < children.length; i++) {
      children[i] = substitute(tree.children[i], arguments, tree.symbol.tiesOperand(i));
    }
    return tree.with(children);
  }

  private @Nullable Tree argumentFor(Tree tree, Tree[] arguments) {
    int index = tree.symbol == PatternSymbol.ANY_VALUE ? parameters.indexOf(tree.name) : -1;
    return index < 0 ? null : arguments[index];
  }
}
