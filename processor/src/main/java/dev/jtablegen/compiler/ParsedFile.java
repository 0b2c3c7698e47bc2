package dev.jtablegen.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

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
}
