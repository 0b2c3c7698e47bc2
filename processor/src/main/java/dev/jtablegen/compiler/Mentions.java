package dev.jtablegen.compiler;

import static dev.jtablegen.compiler.ParsedFile.lastName;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.Set;

/**
 * What some Java names and calls, as far as its syntax tells. Every name is a simple one.
 *
 * @param makesObjects false for code that only passes on objects that were made elsewhere
 */
record Mentions(
    Set<String> names,
    Set<String> classLiterals,
    Set<String> givenToDefOf,
    boolean makesObjects,
    boolean callsTable) {
  /** Their functions only gather the objects that they are given. */
  private static final Set<String> CONTAINERS = Set.of("List", "Set", "Map", "Arrays");

  static Mentions in(Tree root) {
    Set<String> names = new HashSet<>();
    Set<String> classLiterals = new HashSet<>();
    Set<String> givenToDefOf = new HashSet<>();
    boolean makesObjects = false;
    boolean callsTable = false;
    for (Tree tree : ParsedFile.nodesOf(root)) {
      names.add(lastName(tree));
      if (tree instanceof MemberSelectTree select && lastName(select).equals("class")) {
        classLiterals.add(lastName(select.getExpression()));
      } else if (tree instanceof NewClassTree creation) {
        // An empty container, such as new ArrayList<>(), has type arguments.
        makesObjects |= !(creation.getIdentifier() instanceof ParameterizedTypeTree);
      } else if (tree instanceof MethodInvocationTree call) {
        String method = lastName(call.getMethodSelect());
        callsTable |= method.equals("table");
        if (method.equals("defOf")) {
          call.getArguments().forEach(argument -> givenToDefOf.add(lastName(argument)));
        }
        boolean gathers =
            call.getMethodSelect() instanceof MemberSelectTree select
                && CONTAINERS.contains(lastName(select.getExpression()));
        makesObjects |= !gathers && !method.equals("get");
      }
    }
    return new Mentions(names, classLiterals, givenToDefOf, makesObjects, callsTable);
  }
}
