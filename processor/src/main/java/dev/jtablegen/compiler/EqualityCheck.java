package dev.jtablegen.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Field;
import dev.jtablegen.diagnostics.Diagnostics;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Finds {@code ==} between expressions, which compiles and is silently false. */
final class EqualityCheck extends TreePathScanner<@Nullable Void, @Nullable Void>
    implements TaskListener {
  private final JavacTask task;
  private final Trees trees;
  private final Program program;
  private final Diagnostics diagnostics;

  EqualityCheck(JavacTask task, Program program, Diagnostics diagnostics) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.program = program;
    this.diagnostics = diagnostics;
  }

  @Override
  public void finished(TaskEvent event) {
    // After an error, javac may have complained of this very comparison.
    if (event.getKind() == TaskEvent.Kind.ANALYZE
        && event.getTypeElement() != null
        && !diagnostics.hasErrors()) {
      TreePath path = trees.getPath(event.getTypeElement());
      if (path != null) {
        scan(path, null);
      }
    }
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
    boolean isEqual = tree.getKind() == Tree.Kind.EQUAL_TO;
    if ((isEqual || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) && comparesExpressions(tree)) {
      long left =
          trees
              .getSourcePositions()
              .getEndPosition(getCurrentPath().getCompilationUnit(), tree.getLeftOperand());
      String operator = isEqual ? "==" : "!=";
      String file = getCurrentPath().getCompilationUnit().getSourceFile().getName();
      SourceFile source = program.sourceNamed(file);
      int offset = Math.max(source.text().text().indexOf(operator, (int) left), 0);
      diagnostics.report(
          CompilerProblem.EXPRESSION_IDENTITY.at(
              source.text().at(offset), operator, isEqual ? "eq" : "ne"));
    }
    return super.visitBinary(tree, null);
  }

  private boolean comparesExpressions(BinaryTree tree) {
    TypeMirror left = typeOf(tree.getLeftOperand());
    TypeMirror right = typeOf(tree.getRightOperand());
    if (left == null || right == null) {
      return false;
    }
    // Constants are things in their own right, which a Java loop may well tell apart.
    boolean areConstants =
        (is(left, Def.class) && is(right, Def.class))
            || (is(left, Field.class) && is(right, Field.class));
    return is(left, Expr.class) && is(right, Expr.class) && !areConstants;
  }

  /** Null for a primitive, {@code null} itself or an error. */
  private @Nullable TypeMirror typeOf(ExpressionTree operand) {
    TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), operand));
    return type != null
            && (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
        ? type
        : null;
  }

  private boolean is(TypeMirror type, Class<?> supertype) {
    Types types = task.getTypes();
    TypeElement element = task.getElements().getTypeElement(supertype.getName());
    return element != null && types.isSubtype(types.erasure(type), types.erasure(element.asType()));
  }
}
