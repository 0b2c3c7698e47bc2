package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;

/**
 * Indented lines being printed, each of which knows where it came from. One that is too long is
 * broken at the least nested place that leaves its start within the width.
 */
final class Lines {
  private static final int WIDTH = 100;

  /** A shorter start is not worth a line of its own, if a later place would do. */
  private static final int SHORTEST_START = 12;

  /** A continuation is indented by its nesting, up to this. */
  private static final int MAX_NESTING = 8;

  /** Deeper levels are not indented further, which keeps the text linear in the tree. */
  private static final int MAX_INDENT = 30;

  /** A place where a line may be broken; a space there is then dropped. */
  private record Break(int offset, int nesting, Location next) {}

  /** A line, before which others can still be put. */
  static final class Line {
    private final Location origin;
    private final int indent;
    private final StringBuilder text = new StringBuilder();
    private final List<Break> breaks = new ArrayList<>(0);
    private final List<String> preceding = new ArrayList<>(0);

    private Line(Location origin, int indent) {
      this.origin = origin;
      this.indent = Math.min(indent, MAX_INDENT);
    }

    void precedeWith(String line) {
      if (!preceding.contains(line)) {
        preceding.add(line);
      }
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private Line last = new Line(Location.NOWHERE, 0);
  private int indent;
  private int nesting;

  Line start(Location origin) {
    last = new Line(origin, indent);
    lines.add(last);
    return last;
  }

  Lines append(String text) {
    last.text.append(text);
    return this;
  }

  void comma(Location next) {
    append(",").space(next);
  }

  /** Appends a space at which the line may be broken. */
  void space(Location next) {
    mayBreak(next).append(" ");
  }

  Lines mayBreak(Location next) {
    last.breaks.add(new Break(last.text.length(), nesting, next));
    return this;
  }

  /** Goes into or out of a part of a statement. */
  void nest(int change) {
    nesting += change;
  }

  /** Whether the last line is a closing brace. */
  boolean endsBlock() {
    return "}".contentEquals(last.text);
  }

  void indent(int change) {
    indent += change;
  }

  TdText toText() {
    StringBuilder text = new StringBuilder();
    List<Location> origins = new ArrayList<>();
    for (Line line : lines) {
      for (String before : line.preceding) {
        emit(line.indent, before, line.origin, text, origins);
      }
      Break start = new Break(0, 0, line.origin);
      int level = line.indent;
      for (int first = 0; ; ) {
        int from =
            start.offset()
                + (line.text.isEmpty() || line.text.charAt(start.offset()) != ' ' ? 0 : 1);
        int chosen = chooseBreak(line, first, from, WIDTH - 2 * level);
        int end = chosen < 0 ? line.text.length() : line.breaks.get(chosen).offset();
        emit(level, line.text.substring(from, end), start.next(), text, origins);
        if (chosen < 0) {
          break;
        }
        start = line.breaks.get(chosen);
        first = chosen + 1;
        level = line.indent + 2 + Math.min(start.nesting(), MAX_NESTING);
      }
    }
    return new TdText(text.toString(), origins);
  }

  /** The index of the break that ends the text from an offset on, or -1 if it needs none. */
  private static int chooseBreak(Line line, int first, int from, int room) {
    int chosen = -1;
    for (int i = first; i < line.breaks.size(); i++) {
      Break candidate = line.breaks.get(i);
      if (candidate.offset() - from > room) {
        return chosen < 0 ? i : chosen;
      }
      Break best = chosen < 0 ? null : line.breaks.get(chosen);
      if (best == null
          || best.offset() - from < SHORTEST_START
          || candidate.nesting() <= best.nesting()) {
        chosen = i;
      }
    }
    // A block of code has line ends of its own.
    int codeBreak = line.text.indexOf("\n", from);
    return (codeBreak < 0 ? line.text.length() : codeBreak) - from > room ? chosen : -1;
  }

  private static void emit(
      int level, String line, Location origin, StringBuilder text, List<Location> origins) {
    text.append(line.isEmpty() ? "" : "  ".repeat(level)).append(line).append('\n');
    origins.add(origin);
    for (int i = line.indexOf('\n'); i >= 0; i = line.indexOf('\n', i + 1)) {
      origins.add(origin);
    }
  }
}
