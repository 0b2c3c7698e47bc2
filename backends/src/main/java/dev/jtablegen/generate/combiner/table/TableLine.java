package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.emit.cpp.CppText;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** One line of a match table as it is being written: its text, and the bytes that it stands for. */
final class TableLine {
  private static final int JUMP_BYTES = 4;

  private final StringBuilder text = new StringBuilder();
  private int size;
  private int label = -1;
  private int labelAt;

  /** Starts with an instruction of the table's interpreter. */
  static TableLine of(String instruction) {
    return new TableLine().add(1, instruction);
  }

  /** A line that is only a comment. */
  static TableLine saying(String comment) {
    return new TableLine().comment(comment);
  }

  /** Explains the value that comes next. */
  TableLine note(String note) {
    return append("/*" + note + "*/");
  }

  /** Ends the line with a comment. */
  TableLine comment(String comment) {
    return append("// " + CppText.comment(comment));
  }

  /** A constant expression of 1, 2, 4 or 8 bytes. */
  TableLine value(int bytes, String expression) {
    return add(bytes, bytes == 1 ? expression : "GIMT_Encode" + bytes + "(" + expression + ")");
  }

  TableLine value(int bytes, long number) {
    return value(
        bytes, bytes == 1 && number < 0 ? "uint8_t(" + number + ")" : Long.toString(number));
  }

  /** A number in ULEB128, with its note. */
  TableLine index(String note, int number) {
    return note(note).index(number);
  }

  TableLine index(int number) {
    if (number < 0x80) {
      return value(1, number);
    }
    List<String> bytes = new ArrayList<>();
    for (int rest = number; rest != 0; rest >>>= 7) {
      bytes.add(
          "0x"
              + HexFormat.of()
                  .withUpperCase()
                  .toHexDigits((byte) (rest < 0x80 ? rest : rest | 0x80)));
    }
    return add(bytes.size(), "/* " + number + "(*/" + String.join(", ", bytes) + "/*)*/");
  }

  /** The offset of a label, which is filled in when the line is printed. A line has at most one. */
  TableLine jumpTo(int target) {
    note("Label " + target).append(" GIMT_Encode4(");
    label = target;
    labelAt = text.length();
    return add(JUMP_BYTES, ")");
  }

  int size() {
    return size;
  }

  String render(List<Integer> labelOffsets) {
    return label < 0
        ? text.toString()
        : text.substring(0, labelAt) + labelOffsets.get(label) + text.substring(labelAt);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private TableLine add(int bytes, String cell) {
    size += bytes;
    return append(cell + ",");
  }

  private TableLine append(String piece) {
    text.append(!text.isEmpty() && text.charAt(text.length() - 1) == ',' ? " " : "").append(piece);
    return this;
  }
}
