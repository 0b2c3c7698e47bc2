package dev.jtablegen.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of a source file, and the offsets of its nodes. */
public record ParsedFile(CompilationUnitTree unit, SourcePositions positions) {
  public int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  public int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** Where a diagnostic about a node points: at the last name of a chain, or else at its start. */
  public int caret(Tree tree) {
    if (tree instanceof MethodInvocationTree call) {
      return caret(call.getMethodSelect());
    }
    if (tree instanceof MemberSelectTree select) {
      return end(select) - select.getIdentifier().length();
    }
    return start(tree);
  }

  /** The line of an offset, counted from 1. */
  public int line(int offset) {
    return (int) unit.getLineMap().getLineNumber(offset);
  }

  public String packageName() {
    return unit.getPackageName() == null ? "" : unit.getPackageName().toString();
  }

  /** A tree and all within it. Each comes after its parts, as a call runs after its arguments. */
  public static List<Tree> nodesOf(Tree root) {
    List<Tree> nodes = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          super.scan(tree, null);
          nodes.add(tree);
        }
        return null;
      }
    }.scan(root, null);
    return nodes;
  }

  /** The last part of a name, and for any other tree the empty string. */
  public static String lastName(Tree tree) {
    if (tree instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return tree instanceof IdentifierTree plain ? plain.getName().toString() : "";
  }

  static List<? extends AnnotationTree> annotationsNamed(String name, ModifiersTree modifiers) {
    return modifiers.getAnnotations().stream()
        .filter(each -> lastName(each.getAnnotationType()).equals(name))
        .toList();
  }
}
