package dev.jtablegen.processor;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.Javac;
import dev.jtablegen.compiler.ParsedFile;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Gives diagnostics to javac, each at the place in its sources that is nearest to the mistake. */
final class JavacReporter {
  private record Message(Kind kind, String text, String file, int line, int column) {}

  private final Messager messager;
  private final Trees trees;
  private final CompilationWorkspace workspace;
  private final Set<Message> reported = new LinkedHashSet<>();
  private final Map<String, Map<Integer, Tree>> treesByCaret = new HashMap<>();

  JavacReporter(Messager messager, Trees trees, CompilationWorkspace workspace) {
    this.messager = messager;
    this.trees = trees;
    this.workspace = workspace;
  }

  static String headline(Diagnostic diagnostic) {
    return diagnostic.message() + " [" + diagnostic.tag() + "]";
  }

  void report(Attempt attempt, Predicate<Diagnostic> isRedundant) {
    Map<String, Location> includes = new HashMap<>();
    if (!attempt.messages().isEmpty()) {
      findIncludes(attempt.source().statements(), null, includes);
    }
    List<Diagnostic> wanted = new ArrayList<>(attempt.messages());
    wanted.removeIf(isRedundant);
    for (Diagnostic diagnostic : Repeats.fold(wanted)) {
      Location anchor = anchor(diagnostic, includes);
      if (anchor == null) {
        anchor = attempt.source().locate(DeclarationSite.of(attempt.subject().mainClass()));
      }
      print(diagnostic, anchor);
    }
  }

  /** Maps each included file to the place in Java that it was first included through. */
  private void findIncludes(
      Iterable<Statement> statements, @Nullable Location outer, Map<String, Location> found) {
    for (Statement statement : statements) {
      Location through = outer;
      if (statement instanceof Statement.Include include) {
        if (isInJava(include.location())) {
          through = include.location();
        }
        if (through != null && !include.file().isEmpty()) {
          found.putIfAbsent(include.file(), through);
        }
      }
      findIncludes(statement.nested(), through, found);
    }
  }

  private @Nullable Location anchor(Diagnostic diagnostic, Map<String, Location> includes) {
    if (isInJava(diagnostic.location())) {
      return diagnostic.location();
    }
    // The last note is the outermost cause, such as a def in Java of a class in the file.
    List<Diagnostic.Note> notes = diagnostic.notes();
    if (!notes.isEmpty() && isInJava(notes.get(notes.size() - 1).location())) {
      return notes.get(notes.size() - 1).location();
    }
    Location include = includes.get(diagnostic.location().file());
    return include != null
        ? include
        : notes.stream()
            .map(Diagnostic.Note::location)
            .filter(this::isInJava)
            .findFirst()
            .orElse(null);
  }

  private boolean isInJava(Location location) {
    return workspace.unit(location.file()).isPresent();
  }

  private void print(Diagnostic diagnostic, Location anchor) {
    Kind kind = Kind.valueOf(diagnostic.severity().name());
    String text = text(diagnostic, anchor);
    // Two descriptions may share the class that is at fault.
    if (!reported.add(new Message(kind, text, anchor.file(), anchor.line(), anchor.column()))) {
      return;
    }
    workspace
        .unit(anchor.file())
        .ifPresentOrElse(
            file -> trees.printMessage(kind, text, treeAt(file, anchor), file.unit()),
            () -> messager.printMessage(kind, text));
  }

  /** javac shows the line of the anchor. Any other line is shown in the message. */
  private String text(Diagnostic diagnostic, Location anchor) {
    Location place = diagnostic.location();
    StringBuilder text = new StringBuilder();
    if (place.file().isEmpty() || isInJava(place)) {
      text.append(headline(diagnostic));
    } else {
      Diagnostic alone =
          new Diagnostic(
              diagnostic.severity(), diagnostic.tag(), place, diagnostic.message(), List.of());
      text.append(alone.render().replaceFirst(" (error|warning|note): ", " ").stripTrailing());
    }
    for (Diagnostic.Note note : diagnostic.notes()) {
      boolean isShown = onOneLine(note.location(), anchor) || onOneLine(note.location(), place);
      text.append('\n').append(isShown ? "note: " + note.message() : note.render().stripTrailing());
    }
    return text.toString();
  }

  private static boolean onOneLine(Location one, Location other) {
    return one.file().equals(other.file()) && one.line() == other.line();
  }

  private Tree treeAt(ParsedFile file, Location place) {
    int offset =
        (int) file.unit().getLineMap().getStartPosition(place.line())
            + Math.max(place.column() - 1, 0);
    return treesByCaret
        .computeIfAbsent(place.file(), unused -> expressionsByCaret(file))
        .computeIfAbsent(offset, JavacReporter::pointAt);
  }

  /** javac takes a place only as a tree, and asks of it nothing but its offset. */
  private static Tree pointAt(int offset) {
    return Javac.parse(" ".repeat(offset) + "class A {}").unit().getTypeDecls().get(0);
  }

  /** An editor underlines the whole of a real tree. */
  private static Map<Integer, Tree> expressionsByCaret(ParsedFile file) {
    Map<Integer, Tree> found = new HashMap<>();
    for (Tree tree : ParsedFile.nodesOf(file.unit())) {
      if (tree instanceof ExpressionTree && !(tree instanceof MethodInvocationTree)) {
        found.put(file.caret(tree), tree);
      }
    }
    return found;
  }
}
