package dev.jtablegen.emit.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.machine.sets.IntSequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * Sequences of numbers end to end, where one that is the tail of another takes no room. They are
 * laid out as llvm-tblgen does it, ordered by their last elements, then by those before.
 */
public final class SequenceTable {
  private final List<Entry> kept = new ArrayList<>();
  private final Entry[] entries;
  private final String terminator;
  private final int size;

  /**
   * @param terminator what is written after each sequence, if anything
   */
  public SequenceTable(List<int[]> sequences, String terminator) {
    this.terminator = terminator;
    this.entries = new Entry[sequences.size()];
    Map<IntSequence, Entry> distinct = new HashMap<>();
    for (int i = 0; i < entries.length; i++) {
      Entry entry = new Entry(sequences.get(i));
      entries[i] =
          Objects.requireNonNullElse(
              distinct.putIfAbsent(new IntSequence(entry.values), entry), entry);
    }
    Entry[] sorted = distinct.values().toArray(new Entry[0]);
    Arrays.sort(sorted);
    // Each sequence now comes directly before those that end with it.
    int end = 0;
    int firstUnplaced = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i + 1 == sorted.length || !sorted[i].isTailOf(sorted[i + 1])) {
        kept.add(sorted[i]);
        end += sorted[i].values.length;
        for (; firstUnplaced <= i; firstUnplaced++) {
          sorted[firstUnplaced].offset = end - sorted[firstUnplaced].values.length;
        }
        end += terminator.isEmpty() ? 0 : 1;
      }
    }
    this.size = end;
  }

  /** A table of C strings, to be written by {@link #defineStrings}. */
  public static SequenceTable ofStrings(List<String> strings) {
    List<int[]> sequences = new ArrayList<>(strings.size());
    for (String text : strings) {
      byte[] bytes = text.getBytes(UTF_8);
      int[] units = new int[bytes.length];
      for (int i = 0; i < units.length; i++) {
        units[i] = bytes[i];
      }
      sequences.add(units);
    }
    return new SequenceTable(sequences, "0");
  }

  /** Where the sequence that was given at a position starts. */
  public int offsetOf(int position) {
    return entries[position].offset;
  }

  /** The same for a range of positions. */
  public int[] offsetsOf(int from, int to) {
    int[] offsets = new int[to - from];
    for (int i = from; i < to; i++) {
      offsets[i - from] = entries[i].offset;
    }
    return offsets;
  }

  /** The number of elements and terminators. */
  public int size() {
    return size;
  }

  /** Writes the lines of an array initializer. */
  public void write(CppWriter out) {
    write(out, out::number);
  }

  /** The same, calling {@code element} to write each number. */
  public void write(CppWriter out, IntConsumer element) {
    for (Entry entry : kept) {
      out.with("offset", entry.offset).print("  /* ${offset} */ ");
      for (int value : entry.values) {
        element.accept(value);
        out.raw(", ");
      }
      out.raw(terminator).raw(terminator.isEmpty() ? "\n" : ",\n");
    }
    if (size == 0) {
      out.raw("  /* dummy */ ");
      element.accept(0);
      out.raw("\n");
    }
  }

  /** Writes a table from {@link #ofStrings} as the initializer of a declaration's template. */
  public void defineStrings(CppWriter out, String declaration) {
    if (out.avoidsLongStrings()) {
      out.print(declaration).print(" = {\n");
      write(out, unit -> writeCharacter(out, unit & 0xFF));
      out.print("  0\n};\n\n");
      return;
    }
    out.raw(CppText.ALLOW_LONG_STRINGS).print(declaration).print(" = {\n");
    for (Entry entry : kept) {
      byte[] bytes = new byte[entry.values.length];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) entry.values[i];
      }
      out.with("offset", entry.offset).with("text", CppText.escape(new String(bytes, UTF_8)));
      out.print("  /* ${offset} */ \"${text}\\000\"\n");
    }
    out.with("restore", CppText.RESTORE_WARNINGS).print("};${restore}\n");
  }

  private static void writeCharacter(CppWriter out, int unit) {
    if (unit > ' ' && unit <= '~') {
      out.with("unit", (char) unit)
          .print(unit == '\\' || unit == '\'' ? "'\\${unit}'" : "'${unit}'");
    } else {
      out.number(unit);
    }
  }

  private static final class Entry implements Comparable<Entry> {
    final int[] values;
    int offset;

    Entry(int[] values) {
      this.values = values;
    }

    boolean isTailOf(Entry longer) {
      return sharedTail(longer) == values.length;
    }

    @Override
    public int compareTo(Entry other) {
      int mine = values.length - sharedTail(other);
      int theirs = mine + other.values.length - values.length;
      return mine > 0 && theirs > 0
          ? Integer.compare(values[mine - 1], other.values[theirs - 1])
          : mine - theirs;
    }

    private int sharedTail(Entry other) {
      int mine = values.length;
      int theirs = other.values.length;
      while (mine > 0 && theirs > 0 && values[mine - 1] == other.values[theirs - 1]) {
        mine--;
        theirs--;
      }
      return values.length - mine;
    }
  }
}
