package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;

/** Indented lines being printed, each of which knows where it came from. */
final class Lines {
  private static final int WIDTH = 100;

  /** Deeper levels are not indented further, which keeps the text linear in the tree. */
  private static final int MAX_INDENT = 30;

  /** A line, before which others can still be put. */
  static final class Line {
    private final Location origin;
    private final int indent;
    private final StringBuilder text = new StringBuilder();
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

  Line start(Location origin) {
    return start(origin, indent);
  }

  private Line start(Location origin, int level) {
    last = new Line(origin, level);
    lines.add(last);
    return last;
  }

  Lines append(String text) {
    last.text.append(text);
    return this;
  }

  /** Appends a comma, and goes on in a new line if this one is full. */
  void comma(Location next) {
    append(",");
    if (2 * last.indent + last.text.length() > WIDTH * 3 / 4) {
      start(next, indent + 2);
    } else {
      append(" ");
    }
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
      int from = text.length();
      String margin = "  ".repeat(line.indent);
      for (String before : line.preceding) {
        text.append(margin).append(before).append('\n');
      }
      text.append(line.text.isEmpty() ? "" : margin).append(line.text).append('\n');
      for (int i = from; i < text.length(); i++) {
        if (text.charAt(i) == '\n') {
          origins.add(line.origin);
        }
      }
    }
    return new TdText(text.toString(), origins);
  }
}
