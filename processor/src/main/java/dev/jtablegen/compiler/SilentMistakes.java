package dev.jtablegen.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.jtablegen.Assignable;
import dev.jtablegen.Bindings;
import dev.jtablegen.Choice;
import dev.jtablegen.Declarations;
import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Field;
import dev.jtablegen.Parent;
import dev.jtablegen.Setting;
import dev.jtablegen.Switch;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.Diagnostics;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds Java that compiles and silently does not do what it seems to: {@code ==} between
 * expressions, and a call that looks like a statement but only makes a value.
 */
final class SilentMistakes extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final JavacTask task;
  private final Trees trees;
  private final Program program;
  private final Diagnostics diagnostics;

  SilentMistakes(JavacTask task, Program program, Diagnostics diagnostics) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.program = program;
    this.diagnostics = diagnostics;
  }

  void check(TreePath type) {
    // After an error, javac may have complained of this very comparison.
    if (!diagnostics.hasErrors()) {
      scan(type, null);
    }
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree tree, @Nullable Void unused) {
    boolean isEqual = tree.getKind() == Tree.Kind.EQUAL_TO;
    if ((isEqual || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) && comparesExpressions(tree)) {
      int left = currentTree().end(tree.getLeftOperand());
      String operator = isEqual ? "==" : "!=";
      JavaFile source = currentSource();
      int offset = Math.max(source.text().text().indexOf(operator, left), 0);
      diagnostics.report(
          CompilerProblem.EXPRESSION_IDENTITY.at(
              source.text().at(offset), operator, isEqual ? "eq" : "ne"));
    }
    return super.visitBinary(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
    TreePath parent = getCurrentPath().getParentPath();
    if (parent.getLeaf() instanceof ExpressionStatementTree
        || (parent.getLeaf() instanceof LambdaExpressionTree && returnsNothing(parent))) {
      checkDropped(call);
    }
    return super.visitMethodInvocation(call, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
    if (returnsNothing(getCurrentPath())) {
      checkDropped(reference);
    }
    return super.visitMemberReference(reference, null);
  }

  /** The current tree calls a method, and drops its result. */
  private void checkDropped(Tree call) {
    if (!(trees.getElement(getCurrentPath()) instanceof ExecutableElement method)) {
      return;
    }
    String advice;
    if (makesArgument(method)) {
      advice = "it takes a statement of the Scope, such as td.def(...), to define or set anything";
    } else if (isOperator(method)) {
      advice = "it does not change what it is called on, so use its result";
    } else {
      return;
    }
    int offset = currentTree().start(call);
    diagnostics.report(
        CompilerProblem.UNUSED_VALUE.at(
            currentSource().text().at(offset), method.getSimpleName(), advice));
  }

  private ParsedFile currentTree() {
    return new ParsedFile(getCurrentPath().getCompilationUnit(), trees.getSourcePositions());
  }

  private JavaFile currentSource() {
    return program.sourceNamed(getCurrentPath().getCompilationUnit().getSourceFile().getName());
  }

  private boolean returnsNothing(TreePath lambda) {
    return task.getTypes().asElement(trees.getTypeMirror(lambda)) instanceof TypeElement function
        && ElementFilter.methodsIn(task.getElements().getAllMembers(function)).stream()
            .anyMatch(
                method ->
                    method.getModifiers().contains(Modifier.ABSTRACT)
                        && method.getReturnType().getKind() == TypeKind.VOID);
  }

  /** A function of {@link Td} or of an import's bindings, or the arguments of a statement. */
  private boolean makesArgument(ExecutableElement method) {
    TypeMirror owner = Objects.requireNonNull(method.getEnclosingElement()).asType();
    if (method.getModifiers().contains(Modifier.STATIC)) {
      return is(owner, Declarations.class) || is(owner, Bindings.class);
    }
    return method.getSimpleName().contentEquals("of")
        ? is(owner, Parent.class)
        : is(method.getReturnType(), Setting.class) && is(owner, Assignable.class);
  }

  /** One such as {@code filter}. A def's builder is an expression too, but its own methods act. */
  private boolean isOperator(ExecutableElement method) {
    TypeMirror owner = Objects.requireNonNull(method.getEnclosingElement()).asType();
    return is(owner, Choice.class)
        || is(owner, Switch.class)
        || (is(owner, Expr.class)
            && !is(owner, DefBuilder.class)
            && is(method.getReturnType(), Expr.class));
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
    return Subject.derivesFrom(task.getTypes().erasure(type), supertype.getName());
  }
}
