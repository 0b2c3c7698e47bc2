package dev.jtablegen.generate.tables.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.LONG;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of short ASCII strings, each of which is packed into the same few {@code long}s: its
 * length, and then its characters in upper case, with the last repeated to the end of its word. So
 * a lookup reads its key once, takes no branch for a character or its case, and fetches no string
 * to compare with.
 *
 * <p>A row's words are worked out when a lookup first reaches it, as doing so for all rows would
 * slow the first use of a large table. Threads may race to store the same word, as they do for
 * {@link String#hashCode}.
 */
final class JavaWordsPart implements JavaKeyPart {
  /** Five words. Every row takes as many as the longest. */
  private static final int MAX_LENGTH = 39;

  /**
   * Set in both halves of every word, so that none equals a {@code long} that is unwritten, or that
   * another thread has half written.
   */
  private static final long WHOLE = 0x8000000080000000L;

  private final JavaColumn column;
  private final int rowCount;
  private final int longest;
  private boolean isRead;

  /** The variable for each word of the key. */
  private final List<String> words = new ArrayList<>();

  JavaWordsPart(JavaColumn column, List<Cell> cells, JavaNames locals) {
    this.column = column;
    this.rowCount = cells.size();
    this.longest = cells.stream().mapToInt(cell -> cell.text().length()).max().orElseThrow();
    for (int word = 0; start(word) < longest; word++) {
      words.add(locals.claim("word" + word));
    }
  }

  static boolean suits(List<Cell> cells) {
    return cells.stream()
        .map(Cell::text)
        .allMatch(
            text ->
                !text.isEmpty()
                    && text.length() <= MAX_LENGTH
                    && text.chars().allMatch(c -> c < 0x80));
  }

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    String text = cell.foldedText();
    long result = hash;
    for (int word = 0; word < words.size(); word++) {
      long packed = start(word) < text.length() ? pack(text, word) : 0;
      result = JavaNumberPart.hashWide(result, packed | WHOLE, multiplier);
    }
    return result;
  }

  @Override
  public void addHashing(GeneratedMethod find, PerfectHash perfect) {
    read(find);
    words.forEach(word -> JavaNumberPart.addWideHashing(find, perfect, word));
  }

  /** The key is read when it is first needed, which may be only for a candidate. */
  private void read(GeneratedMethod find) {
    if (!isRead) {
      isRead = true;
      find.returnsIf("${key}.isEmpty() || ${key}.length() > " + longest, "${none}");
      for (int word = 0; word < words.size(); word++) {
        find.bind("word", words.get(word)).bind("start", start(word)).bind("end", end(word));
        find.code("long ${word} = pack(${key}, ${start}, ${end});");
      }
    }
  }

  @Override
  public CodeBlock comparison(GeneratedType index, GeneratedMethod find) {
    read(find);
    String table = "WORDS_" + column.column().position();
    index.table(long[].class, table, "new long[" + rowCount * words.size() + "]");
    String first = words.size() == 1 ? "${at}" : "${at} * " + words.size();
    List<CodeBlock> tests = new ArrayList<>();
    for (int word = 0; word < words.size(); word++) {
      String at = word == 0 ? first : first + " + " + word;
      tests.add(index.fill(words.get(word) + " == " + table + "[" + at + "]"));
    }
    index.bind("words", table).bind("first", index.fill(first)).bind("longest", longest);
    CodeBlock fill = index.fill("fill(${words}, ${first}, ${row}.${key}, ${longest})");
    return CodeBlock.of("($1L$W|| $2L$W&& $1L)", CodeBlock.join(tests, "$W&& "), fill);
  }

  @Override
  public void addHelpers(GeneratedType index) {
    if (index.hasMethod("pack")) {
      return;
    }
    index
        .staticMethod(LONG, "pack")
        .doc("Shifts characters into a word, in upper case; gives -1 if any is not ASCII.")
        .takes(String.class, "text")
        .takes(int.class, "start", "end")
        .bind("whole", Long.toHexString(WHOLE))
        .code(
            """
            if (start >= text.length()) {
              return 0x${whole}L;
            }
            long word = text.length();
            int any = 0;
            for (int i = start; i < end; i++) {
              char c = text.charAt(${Math}.min(i, text.length() - 1));
              any |= c;
              word = word << 8 | c;
            }
            // The sums set the top bit of each byte from 'a' up, and of each above 'z'.
            long isLower = (word + 0x1F1F1F1F1F1F1F1FL) & ~(word + 0x0505050505050505L) & 0x8080808080808080L;
            return any < 0x80 ? word - (isLower >>> 2) | 0x${whole}L : -1;
            """);
    index
        .staticMethod(BOOLEAN, "fill")
        .doc("Stores the words of a row's text. Returns true, so that a condition goes on.")
        .takes(long[].class, "words")
        .takes(int.class, "at")
        .takes(String.class, "text")
        .takes(int.class, "longest")
        .code(
            """
            for (int start = 0, end = 7; start < longest; start = end, end += 8) {
              words[at++] = pack(text, start, ${Math}.min(end, longest));
            }
            return true;
            """);
  }

  private long pack(String folded, int word) {
    long packed = folded.length();
    for (int i = start(word); i < end(word); i++) {
      packed = packed << Byte.SIZE | folded.charAt(Math.min(i, folded.length() - 1));
    }
    return packed;
  }

  /** The first character of a word. The length takes up one byte of the first. */
  private static int start(int word) {
    return Math.max(0, word * Long.BYTES - 1);
  }

  private int end(int word) {
    return Math.min(start(word + 1), longest);
  }
}
