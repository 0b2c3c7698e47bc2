package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.cpp.CppWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The lines of a match table, laid out with their offsets and labels. */
final class Listing implements CppWriter.Content {
  private record Placed(TableLine line, int offset, int depth) {}

  private final List<Placed> lines = new ArrayList<>();
  private final List<Integer> labelOffsets = new ArrayList<>();
  private int size;
  private int depth;

  void add(TableLine line) {
    lines.add(new Placed(line, size, depth));
    size += line.size();
  }

  void addAll(List<TableLine> more) {
    more.forEach(this::add);
  }

  /** Makes consecutive labels, and returns the first. */
  int newLabels(int count) {
    labelOffsets.addAll(Collections.nCopies(count, 0));
    return labelOffsets.size() - count;
  }

  void place(int label) {
    labelOffsets.set(label, size);
    add(TableLine.saying("Label " + label + ": @" + size));
  }

  /** Opens a block that is left as soon as one of its checks fails. */
  int beginTry(String comment) {
    int label = newLabels(1);
    TableLine line = TableLine.of("GIM_Try").note("On fail goto").jumpTo(label);
    add(comment.isEmpty() ? line : line.comment(comment));
    depth++;
    return label;
  }

  void endTry(int label) {
    depth--;
    place(label);
  }

  @Override
  public void writeTo(CppWriter out) {
    out.print("  constexpr static uint8_t MatchTable0[] = {\n");
    for (Placed placed : lines) {
      out.with("offset", padded(placed.offset())).with("indent", "  ".repeat(placed.depth()));
      out.with("line", placed.line().render(labelOffsets))
          .print("     /* ${offset} */ ${indent}${line}\n");
    }
    out.with("size", size).print("     /* ${size} */ }; // Size: ${size} bytes\n");
  }

  private String padded(int offset) {
    String digits = Integer.toString(offset);
    return " ".repeat(Integer.toString(size).length() - digits.length()) + digits;
  }
}
