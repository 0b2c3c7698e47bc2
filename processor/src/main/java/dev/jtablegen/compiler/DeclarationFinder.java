package dev.jtablegen.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.DeclarationSite.Step;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows a {@link DeclarationSite} through a source file, as far as the source allows. */
record DeclarationFinder(ParsedFile file, String text) {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(u+\\p{XDigit}{4}|[0-3]?[0-7]{1,2}|.)");

  /** Returns an offset into the text. */
  int find(DeclarationSite site) {
    Tree tree = file.unit();
    List<? extends Tree> members = file.unit().getTypeDecls();
    for (String name : ClassNames.withoutPackage(site.className()).split("\\$", -1)) {
      for (Tree member : members) {
        if (member instanceof ClassTree type && type.getSimpleName().contentEquals(name)) {
          tree = type;
          members = type.getMembers();
        }
      }
    }
    for (Step step : site.steps()) {
      if (step.kind() == DeclarationSite.Kind.CHARACTER && tree instanceof LiteralTree) {
        return character(tree, step.name(), step.index());
      }
      Tree next = follow(tree, step);
      if (next == null) {
        break;
      }
      tree = next;
    }
    return caret(tree);
  }

  private static @Nullable Tree follow(Tree tree, Step step) {
    return switch (step.kind()) {
      case MEMBER -> tree instanceof ClassTree type ? member(type, step.name()) : null;
      case ARGUMENT ->
          tree instanceof VariableTree field && field.getInitializer() instanceof NewClassTree call
              ? element(call.getArguments(), step.index())
              : null;
      case ANNOTATION -> annotation(tree, step);
      case ATTRIBUTE -> tree instanceof AnnotationTree owner ? attribute(owner, step) : null;
      case CHARACTER -> null;
    };
  }

  private static @Nullable Tree member(ClassTree type, String name) {
    return type.getMembers().stream()
        .filter(member -> !(member instanceof ClassTree) && name.equals(nameOf(member)))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Tree annotation(Tree declaration, Step step) {
    ModifiersTree modifiers = modifiersOf(declaration);
    return modifiers == null
        ? null
        : element(ParsedFile.annotationsNamed(step.name(), modifiers), step.index());
  }

  private static @Nullable Tree attribute(AnnotationTree annotation, Step step) {
    for (ExpressionTree argument : annotation.getArguments()) {
      AssignmentTree named = argument instanceof AssignmentTree assignment ? assignment : null;
      if (step.name().equals(named == null ? "value" : named.getVariable().toString())) {
        ExpressionTree value = named == null ? argument : named.getExpression();
        return value instanceof NewArrayTree array
            ? element(array.getInitializers(), step.index())
            : value;
      }
    }
    return null;
  }

  /**
   * Matches a string's characters to its literal from the left, passing over what else the literal
   * holds: quotes, the {@code +} between its pieces, and the indentation of a text block.
   */
  private int character(Tree literal, String value, int offset) {
    int last = file.end(literal) - 1;
    int at = file.start(literal) + (text.startsWith("\"\"\"", file.start(literal)) ? 3 : 1);
    Matcher escape = ESCAPE.matcher(text);
    for (int matched = 0; at < last; ) {
      boolean isEscape = escape.region(at, last).lookingAt();
      if (matched < value.length() && (isEscape || text.charAt(at) == value.charAt(matched))) {
        if (matched++ == offset) {
          return at;
        }
      }
      at = isEscape ? escape.end() : at + 1;
    }
    return last;
  }

  /** A declaration is pointed at by its name, which its tree has no position for. */
  private int caret(Tree tree) {
    String name = nameOf(tree);
    ModifiersTree modifiers = modifiersOf(tree);
    if (name == null || modifiers == null) {
      return Math.max(file.caret(tree), 0);
    }
    Matcher word = Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text);
    return word.find(Math.max(file.start(tree), file.end(modifiers)))
        ? word.start()
        : file.start(tree);
  }

  private static @Nullable String nameOf(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getSimpleName().toString();
    }
    if (tree instanceof MethodTree method) {
      return method.getName().toString();
    }
    return tree instanceof VariableTree field ? field.getName().toString() : null;
  }

  private static @Nullable ModifiersTree modifiersOf(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getModifiers();
    }
    if (tree instanceof MethodTree method) {
      return method.getModifiers();
    }
    return tree instanceof VariableTree field ? field.getModifiers() : null;
  }

  private static @Nullable Tree element(List<? extends Tree> trees, int index) {
    return index < trees.size() ? trees.get(index) : null;
  }
}
