package dev.jtablegen.backend.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Sequences of numbers end to end, where one that is the tail of another takes no room. They are
 * laid out as llvm-tblgen does it, ordered by their last elements, then by those before.
 */
public final class SequenceTable {
  private final List<Entry> kept = new ArrayList<>();
  private final int[] offsets;
  private final Optional<String> terminator;
  private final int size;

  /**
   * @param terminator what is written after each sequence, if anything
   */
  public SequenceTable(List<int[]> sequences, Optional<String> terminator) {
    this.terminator = terminator;
    this.offsets = new int[sequences.size()];
    Entry[] sorted = new Entry[sequences.size()];
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = new Entry(reversed(sequences.get(i)), i);
    }
    Arrays.sort(sorted);
    // Each sequence now comes directly before those that end with it.
    int end = 0;
    int firstUnplaced = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i + 1 == sorted.length || !sorted[i].isTailOf(sorted[i + 1])) {
        kept.add(sorted[i]);
        end += sorted[i].backwards.length;
        for (; firstUnplaced <= i; firstUnplaced++) {
          offsets[sorted[firstUnplaced].position] = end - sorted[firstUnplaced].backwards.length;
        }
        end += terminator.isPresent() ? 1 : 0;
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
    return new SequenceTable(sequences, Optional.of("0"));
  }

  /** Where the sequence that was given at a position starts. */
  public int offsetOf(int position) {
    return offsets[position];
  }

  /** The number of elements and terminators. */
  public int size() {
    return size;
  }

  /** Writes the lines of an array initializer, calling {@code element} to write each number. */
  public void write(TextOutput out, IntConsumer element) {
    for (Entry entry : kept) {
      out.append("  /* ").append(offsets[entry.position]).append(" */ ");
      for (int i = entry.backwards.length - 1; i >= 0; i--) {
        element.accept(entry.backwards[i]);
        out.append(',').append(' ');
      }
      out.append(terminator.isPresent() ? terminator.get() + ",\n" : "\n");
    }
    if (size == 0) {
      out.append("  /* dummy */ ");
      element.accept(0);
      out.append('\n');
    }
  }

  /** Writes a table from {@link #ofStrings} as the initializer of {@code declaration}. */
  public void defineStrings(Job job, String declaration) {
    TextOutput out = job.text();
    if (job.option("long-string-literals").orElse("").equals("false")) {
      out.append(declaration).append(" = {\n");
      write(out, unit -> writeCharacter(out, unit & 0xFF));
      out.append("  0\n};\n\n");
      return;
    }
    out.append(CppText.ALLOW_LONG_STRINGS).append(declaration).append(" = {\n");
    for (Entry entry : kept) {
      byte[] bytes = new byte[entry.backwards.length];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) entry.backwards[bytes.length - 1 - i];
      }
      out.append("  /* ").append(offsets[entry.position]).append(" */ \"");
      out.append(CppText.escape(new String(bytes, UTF_8))).append("\\000\"\n");
    }
    out.append("};").append(CppText.RESTORE_WARNINGS).append('\n');
  }

  private static void writeCharacter(TextOutput out, int unit) {
    if (unit > ' ' && unit <= '~') {
      out.append(unit == '\\' || unit == '\'' ? "'\\" : "'").append((char) unit).append('\'');
    } else {
      out.append(unit);
    }
  }

  private static int[] reversed(int[] sequence) {
    int[] backwards = new int[sequence.length];
    for (int i = 0; i < backwards.length; i++) {
      backwards[i] = sequence[sequence.length - 1 - i];
    }
    return backwards;
  }

  private static final class Entry implements Comparable<Entry> {
    final int[] backwards;
    final int position;

    Entry(int[] backwards, int position) {
      this.backwards = backwards;
      this.position = position;
    }

    boolean isTailOf(Entry longer) {
      return shared(longer) == backwards.length;
    }

    @Override
    public int compareTo(Entry other) {
      int at = shared(other);
      return at < backwards.length && at < other.backwards.length
          ? Integer.compare(backwards[at], other.backwards[at])
          : backwards.length - other.backwards.length;
    }

    private int shared(Entry other) {
      int most = Math.min(backwards.length, other.backwards.length);
      int at = 0;
      while (at < most && backwards[at] == other.backwards[at]) {
        at++;
      }
      return at;
    }
  }
}
