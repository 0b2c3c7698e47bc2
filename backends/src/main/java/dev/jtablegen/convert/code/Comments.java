package dev.jtablegen.convert.code;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Puts each comment where it was: between statements, or else at the argument that it was beside.
 */
public final class Comments {
  /** The comments inside the statement being converted that have no place yet. */
  private Deque<Statement.Comment> inside = new ArrayDeque<>();

  /**
   * Converts statements or members. The reader puts the comments from inside one just before it.
   */
  public <T> List<BlockItem> lines(
      Iterable<T> items, Function<T, Location> place, BiConsumer<T, List<BlockItem>> converter) {
    Deque<Statement.Comment> outer = inside;
    List<BlockItem> lines = new ArrayList<>();
    List<Statement.Comment> waiting = new ArrayList<>();
    for (T item : items) {
      if (item instanceof Statement.Comment comment) {
        waiting.add(comment);
        continue;
      }
      inside = new ArrayDeque<>();
      for (Statement.Comment comment : waiting) {
        if (isBefore(place.apply(item), comment.location())) {
          inside.add(comment);
        } else {
          lines.add(line(comment));
        }
      }
      waiting.clear();
      int start = lines.size();
      converter.accept(item, lines);
      lines.addAll(
          start,
          inside.stream().map(comment -> new BlockItem.Comment(text(comment), false)).toList());
    }
    waiting.forEach(comment -> lines.add(line(comment)));
    inside = outer;
    return BlockItem.tidy(lines);
  }

  /** Converts the arguments of one call. */
  public <T> List<JavaCode> arguments(
      List<T> items, Function<T, Location> place, Function<T, JavaCode> converter) {
    List<JavaCode> arguments = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Location at = place.apply(items.get(i));
      List<String> before = new ArrayList<>();
      List<String> labels = new ArrayList<>();
      while (!inside.isEmpty() && isBefore(inside.element().location(), at)) {
        Statement.Comment comment = inside.remove();
        String text = text(comment);
        boolean isLabel =
            comment.location().line() == at.line()
                && text.startsWith("/*")
                && text.indexOf('\n') < 0;
        (isLabel ? labels : before).add(text);
      }
      JavaCode code = converter.apply(items.get(i));
      if (!labels.isEmpty()) {
        code = new JavaCode.Labelled(String.join(" ", labels), code);
      }
      List<String> after = new ArrayList<>();
      Statement.Comment next = inside.peek();
      if (next != null && next.endsPreviousLine() && items.size() > 1) {
        boolean endsThisOne =
            i + 1 < items.size()
                ? next.location().line() < place.apply(items.get(i + 1)).line()
                : next.location().line() == at.line()
                    && place.apply(items.get(i - 1)).line() < at.line();
        if (endsThisOne) {
          after.add(text(inside.remove()));
        }
      }
      arguments.add(
          before.isEmpty() && after.isEmpty() ? code : new JavaCode.Commented(before, code, after));
    }
    return arguments;
  }

  private static boolean isBefore(Location a, Location b) {
    return a.file().equals(b.file())
        && (a.line() < b.line() || (a.line() == b.line() && a.column() < b.column()));
  }

  private static BlockItem line(Statement.Comment comment) {
    return new BlockItem.Comment(text(comment), comment.endsPreviousLine());
  }

  private static String text(Statement.Comment comment) {
    return JavaSyntax.comment(comment.text(), comment.location().column() - 1);
  }
}
