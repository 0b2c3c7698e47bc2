package dev.jtablegen.compiler;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some Java names and calls, as far as its syntax tells. Every name is a simple one. */
final class Mentions extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** Their functions only gather the objects that they are given. */
  private static final Set<String> CONTAINERS = Set.of("List", "Set", "Map", "Arrays");

  private final Set<String> names = new HashSet<>();
  private final Set<String> classLiterals = new HashSet<>();
  private final Set<String> givenToDefOf = new HashSet<>();
  private boolean makesObjects;
  private boolean callsTable;

  private Mentions() {}

  static Mentions in(Tree tree) {
    Mentions mentions = new Mentions();
    mentions.scan(tree, null);
    return mentions;
  }

  Set<String> names() {
    return names;
  }

  Set<String> classLiterals() {
    return classLiterals;
  }

  Set<String> givenToDefOf() {
    return givenToDefOf;
  }

  /** False for code that only passes on objects that were made elsewhere. */
  boolean makesObjects() {
    return makesObjects;
  }

  boolean callsTable() {
    return callsTable;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    names.add(lastName(tree));
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    names.add(lastName(tree));
    if (tree.getIdentifier().contentEquals("class")) {
      classLiterals.add(lastName(tree.getExpression()));
    }
    return super.visitMemberSelect(tree, null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
    // An empty container, such as new ArrayList<>(), has type arguments.
    makesObjects |= !(tree.getIdentifier() instanceof ParameterizedTypeTree);
    return super.visitNewClass(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
    String method = lastName(call.getMethodSelect());
    callsTable |= method.equals("table");
    if (method.equals("defOf")) {
      call.getArguments().forEach(argument -> givenToDefOf.add(lastName(argument)));
    }
    boolean gathers =
        call.getMethodSelect() instanceof MemberSelectTree select
            && CONTAINERS.contains(lastName(select.getExpression()));
    makesObjects |= !gathers && !method.equals("get");
    return super.visitMethodInvocation(call, null);
  }

  private static String lastName(Tree tree) {
    if (tree instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return tree instanceof IdentifierTree plain ? plain.getName().toString() : "";
  }
}
