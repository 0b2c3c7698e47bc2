package dev.jtablegen.processor;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.JavaErrors;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that javac will say it cannot find. After a processor's error it looks no further
 * than imports and signatures.
 */
final class MissingNames {
  private record Line(String file, int number) {}

  private final Elements elements;
  private final Trees trees;
  private final Set<Line> leftToJavac = new HashSet<>();

  MissingNames(Elements elements, Trees trees) {
    this.elements = elements;
    this.trees = trees;
  }

  /** The missing types that belong in one of the packages, by qualified name. */
  Map<String, MissingType> in(Collection<ParsedFile> files, Set<String> packages) {
    Map<String, MissingType> missing = new TreeMap<>();
    // The first pass finds the missing supertypes, whose member types the second can then place.
    for (int pass = 0; pass < 2; pass++) {
      leftToJavac.clear();
      for (ParsedFile file : files) {
        new Scanner(file, packages, missing).scan(new TreePath(file.unit()), null);
      }
    }
    return missing;
  }

  /** Whether javac gives the same error as the nested compiler did. */
  boolean isReportedByJavac(Diagnostic error) {
    return JavaErrors.isUnresolvedName(error)
        && leftToJavac.contains(new Line(error.location().file(), error.location().line()));
  }

  private final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final ParsedFile file;
    private final Set<String> packages;
    private final Map<String, MissingType> missing;
    private final Map<String, String> singleImports = new HashMap<>();
    private final List<String> openPackages = new ArrayList<>();

    Scanner(ParsedFile file, Set<String> packages, Map<String, MissingType> missing) {
      this.file = file;
      this.packages = packages;
      this.missing = missing;
      openPackages.add(file.packageName());
    }

    @Override
    public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
      String name = tree.getQualifiedIdentifier().toString();
      String owner = ClassNames.packageOf(name);
      String last = ClassNames.withoutPackage(name);
      if (last.equals("*")) {
        openPackages.add(owner);
      } else {
        singleImports.put(last, name);
      }
      if (!resolves(tree, owner, last) && placeholder(last.equals("*") ? owner : name) == null) {
        leaveToJavac(tree);
      }
      return null;
    }

    private boolean resolves(ImportTree tree, String owner, String last) {
      TypeElement type = elements.getTypeElement(owner);
      if (last.equals("*")) {
        return type != null || !elements.getAllPackageElements(owner).isEmpty();
      }
      if (type == null || !tree.isStatic()) {
        return elements.getTypeElement(owner + "." + last) != null;
      }
      return elements.getAllMembers(type).stream()
          .anyMatch(member -> member.getSimpleName().contentEquals(last));
    }

    @Override
    public @Nullable Void visitBlock(BlockTree tree, @Nullable Void unused) {
      return null;
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
      if (isMissing(new TreePath(getCurrentPath(), tree.getAnnotationType()))) {
        leaveToJavac(tree);
      }
      return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
      return scan(tree.getType(), null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
      return visitName(tree);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
      return visitName(tree);
    }

    private @Nullable Void visitName(Tree name) {
      if (!isMissing(getCurrentPath())) {
        return null;
      }
      String written = name.toString();
      MissingType placeholder = placeholder(qualify(written));
      if (placeholder == null) {
        placeholder = inherited(written);
      }
      if (placeholder == null) {
        leaveToJavac(name);
        return null;
      }
      TreePath use = getCurrentPath();
      if (use.getParentPath().getLeaf() instanceof ParameterizedTypeTree generic
          && generic.getType().equals(name)) {
        placeholder.takeTypeArguments(generic.getTypeArguments().size());
        use = use.getParentPath();
      }
      if (use.getParentPath().getLeaf() instanceof ClassTree subclass
          && use.getLeaf().equals(subclass.getExtendsClause())) {
        placeholder.beExtendedByClass();
      }
      return null;
    }

    private boolean isMissing(TreePath name) {
      TypeMirror type = trees.getTypeMirror(name);
      return type != null && type.getKind() == TypeKind.ERROR;
    }

    /** Takes a name for a member type that a class around it inherits from a missing type. */
    private @Nullable MissingType inherited(String written) {
      for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
        if (path.getLeaf() instanceof ClassTree
            && trees.getElement(path) instanceof TypeElement type) {
          MissingType supertype = missingSupertype(type.asType());
          if (supertype != null && !singleImports.containsKey(written.split("\\.", 2)[0])) {
            return supertype.member(written);
          }
        }
      }
      return null;
    }

    private @Nullable MissingType missingSupertype(TypeMirror type) {
      if (!(type instanceof DeclaredType declared
          && declared.asElement() instanceof TypeElement element)) {
        return null;
      }
      if (type.getKind() == TypeKind.ERROR) {
        return packages.stream()
            .map(each -> missing.get(ClassNames.qualify(each, element.getSimpleName().toString())))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
      }
      return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream())
          .map(this::missingSupertype)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }

    private String qualify(String written) {
      String first = written.split("\\.", 2)[0];
      String imported = singleImports.get(first);
      if (imported != null) {
        return imported + written.substring(first.length());
      }
      for (String open : openPackages) {
        if (packages.contains(open) && Character.isUpperCase(first.charAt(0))) {
          return ClassNames.qualify(open, written);
        }
      }
      return written;
    }

    /** Null unless the name is, or is within, a missing top-level type of one of the packages. */
    private @Nullable MissingType placeholder(String name) {
      for (String each : packages) {
        String prefix = ClassNames.qualify(each, "");
        String[] parts =
            name.startsWith(prefix) ? name.substring(prefix.length()).split("\\.", 2) : null;
        if (parts != null
            && Character.isUpperCase(parts[0].charAt(0))
            && elements.getTypeElement(prefix + parts[0]) == null) {
          MissingType top = missing.computeIfAbsent(prefix + parts[0], key -> new MissingType());
          return parts.length == 1 ? top : top.member(parts[1]);
        }
      }
      return null;
    }

    private void leaveToJavac(Tree tree) {
      leftToJavac.add(new Line(file.unit().getSourceFile().getName(), file.line(file.start(tree))));
    }
  }
}
