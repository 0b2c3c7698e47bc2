package dev.jtablegen.compiler.cache;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Gathers what one source file says of others, from trees that javac has analysed. */
public final class UnitScanner extends TreePathScanner<@Nullable Void, UnitScanner.Part> {
  /** Where a name stands. Other files depend on what is named in a signature. */
  public enum Part {
    SIGNATURE,
    CONSTANT,
    CODE
  }

  private final Trees trees;
  private final Set<Name> words = new HashSet<>();
  private final Set<String> uses = new HashSet<>();
  private final Set<String> exposes = new HashSet<>();
  private String current = "";
  private boolean derivesConstants;

  public UnitScanner(Trees trees) {
    this.trees = trees;
  }

  /** Takes a top-level class of the file, before javac lowers its tree. */
  public void add(TreePath path) {
    current = topLevel(trees.getElement(path));
    TreePath file = path.getParentPath();
    Tree packageClause = path.getCompilationUnit().getPackage();
    if (packageClause != null) {
      scan(new TreePath(file, packageClause), Part.CODE);
    }
    for (Tree anImport : path.getCompilationUnit().getImports()) {
      scan(new TreePath(file, anImport), Part.CODE);
    }
    scan(path, Part.SIGNATURE);
  }

  /** The file, once each of its classes has been added and compiled. */
  public Unit toUnit(
      String name, String code, Map<String, byte[]> classes, Map<String, byte[]> guarded) {
    String spaced = " " + String.join(" ", words) + " ";
    return new Unit(name, code, classes, guarded, spaced, uses, exposes, derivesConstants);
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, Part part) {
    words.add(type.getSimpleName());
    return super.visitClass(type, part);
  }

  @Override
  public @Nullable Void visitMethod(MethodTree method, Part part) {
    words.add(method.getName());
    return super.visitMethod(method, part);
  }

  @Override
  public @Nullable Void visitBlock(BlockTree block, Part part) {
    return super.visitBlock(block, Part.CODE);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree variable, Part part) {
    scan(variable.getModifiers(), part);
    scan(variable.getType(), part);
    boolean isConstant = part == Part.SIGNATURE && isConstant(trees.getElement(getCurrentPath()));
    return scan(variable.getInitializer(), isConstant ? Part.CONSTANT : Part.CODE);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree identifier, Part part) {
    note(identifier.getName(), part);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree select, Part part) {
    note(select.getIdentifier(), part);
    return super.visitMemberSelect(select, part);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree reference, Part part) {
    words.add(reference.getName());
    return super.visitMemberReference(reference, part);
  }

  private void note(Name word, Part part) {
    words.add(word);
    Element element = trees.getElement(getCurrentPath());
    if (element instanceof TypeElement) {
      uses.add(topLevel(element));
      if (part == Part.SIGNATURE) {
        exposes.add(topLevel(element));
      }
    } else if (part == Part.CONSTANT && isConstant(element)) {
      derivesConstants |= !topLevel(element).equals(current);
    }
  }

  private static boolean isConstant(@Nullable Element element) {
    return element instanceof VariableElement variable && variable.getConstantValue() != null;
  }

  private static String topLevel(@Nullable Element element) {
    TypeElement outermost = null;
    for (Element each = element; each != null; each = each.getEnclosingElement()) {
      if (each instanceof TypeElement type) {
        outermost = type;
      }
    }
    return outermost == null ? "" : outermost.getQualifiedName().toString();
  }
}
