package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.List;

/** The lines of a match table, laid out with their offsets and labels. */
final class Listing {
  private record Placed(Line line, int offset, int depth) {}

  private final List<Placed> lines = new ArrayList<>();
  private final List<Integer> labelOffsets = new ArrayList<>();
  private int size;
  private int depth;

  void add(Line line) {
    lines.add(new Placed(line, size, depth));
    size += line.size();
  }

  int newLabel() {
    labelOffsets.add(0);
    return labelOffsets.size() - 1;
  }

  void place(int label) {
    labelOffsets.set(label, size);
    add(Line.saying("Label " + label + ": @" + size));
  }

  /** Opens a block that is left as soon as one of its checks fails. */
  int beginTry(String comment) {
    int label = newLabel();
    Line line = Line.of("GIM_Try").note("On fail goto").jumpTo(label);
    add(comment.isEmpty() ? line : line.comment(comment));
    depth++;
    return label;
  }

  void endTry(int label) {
    depth--;
    place(label);
  }

  void printTo(TextOutput out) {
    out.append("  constexpr static uint8_t MatchTable0[] = {\n");
    for (Placed placed : lines) {
      printOffset(placed.offset(), out);
      out.append("  ".repeat(placed.depth()))
          .append(placed.line().render(labelOffsets))
          .append('\n');
    }
    printOffset(size, out);
    out.append("}; // Size: ").append(size).append(" bytes\n");
  }

  private void printOffset(int offset, TextOutput out) {
    String digits = Integer.toString(offset);
    out.append("     /* ")
        .append(" ".repeat(Integer.toString(size).length() - digits.length()))
        .append(digits)
        .append(" */ ");
  }
}
