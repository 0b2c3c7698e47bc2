package dev.jtablegen.diagnostics;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The text of one source file, which turns offsets into lines and columns on demand. */
public final class SourceText {
  private static final int[] NOT_INDEXED = {};

  private final String file;
  private final String text;
  private volatile int[] lineStarts = NOT_INDEXED;

  /** Takes text whose lines end in {@code \n} alone. */
  public SourceText(String file, String text) {
    this.file = file;
    this.text = text;
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** The location of the character at {@code offset}. */
  public Location at(int offset) {
    return new Offset(offset);
  }

  private int lineIndex(int offset) {
    if (lineStarts.length == 0) {
      IntStream.Builder starts = IntStream.builder().add(0);
      for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        starts.add(end + 1);
      }
      lineStarts = starts.build().toArray();
    }
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : -found - 2;
  }

  private final class Offset implements Location {
    private final int offset;

    Offset(int offset) {
      this.offset = offset;
    }

    @Override
    public String file() {
      return file;
    }

    @Override
    public int line() {
      return lineIndex(offset) + 1;
    }

    @Override
    public int column() {
      return offset - lineStart() + 1;
    }

    @Override
    public String lineText() {
      int end = text.indexOf('\n', offset);
      return text.substring(lineStart(), end < 0 ? text.length() : end);
    }

    private int lineStart() {
      int index = lineIndex(offset);
      return lineStarts[index];
    }

    @Override
    public String toString() {
      return file + ":" + line() + ":" + column();
    }
  }
}
