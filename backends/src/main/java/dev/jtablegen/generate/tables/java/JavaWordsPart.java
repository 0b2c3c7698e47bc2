package dev.jtablegen.generate.tables.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.emit.rules.Candidate;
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
  public CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none) {
    return words.stream()
        .map(word -> JavaNumberPart.hashWideCode(perfect, hash, word))
        .collect(CodeBlock.joining(""));
  }

  @Override
  public CodeBlock readingCode(CodeBlock none) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("if ($1L.isEmpty() || $1L.length() > $2L)", column.name(), longest)
            .addStatement("return $L", none)
            .endControlFlow();
    for (int word = 0; word < words.size(); word++) {
      code.addStatement(
          "long $L = pack($L, $L, $L)", words.get(word), column.name(), start(word), end(word));
    }
    return code.build();
  }

  @Override
  public CodeBlock comparison(Candidate candidate) {
    String table = "WORDS_" + column.column().position();
    candidate
        .index()
        .field(long[].class, table, "new long[" + rowCount * words.size() + "]")
        .addModifiers(PRIVATE);
    String first = candidate.at() + (words.size() == 1 ? "" : " * " + words.size());
    List<CodeBlock> tests = new ArrayList<>();
    for (int word = 0; word < words.size(); word++) {
      String at = word == 0 ? first : first + " + " + word;
      tests.add(CodeBlock.of("$L == $L[$L]", words.get(word), table, at));
    }
    CodeBlock equal = CodeBlock.join(tests, "$W&& ");
    return CodeBlock.of(
        "($L$W|| fill($L, $L, $L.$L, $L)$W&& $L)",
        equal,
        table,
        first,
        candidate.row(),
        column.name(),
        longest,
        equal);
  }

  @Override
  public List<MethodSpec> helpers() {
    return List.of(packMethod(), fillMethod());
  }

  private static MethodSpec packMethod() {
    return staticMethod(LONG, "pack")
        .addJavadoc("Shifts characters into a word, in upper case; gives -1 if any is not ASCII.\n")
        .addParameter(String.class, "text")
        .addParameter(int.class, "start")
        .addParameter(int.class, "end")
        .addCode(
            """
            if (start >= text.length()) {
              return 0x$2LL;
            }
            long word = text.length();
            int any = 0;
            for (int i = start; i < end; i++) {
              char c = text.charAt($1T.min(i, text.length() - 1));
              any |= c;
              word = word << 8 | c;
            }
            // The sums set the top bit of each byte from 'a' up, and of each above 'z'.
            long isLower = (word + 0x1F1F1F1F1F1F1F1FL) & ~(word + 0x0505050505050505L) & 0x8080808080808080L;
            return any < 0x80 ? word - (isLower >>> 2) | 0x$2LL : -1;
            """,
            Math.class,
            Long.toHexString(WHOLE))
        .build();
  }

  private static MethodSpec fillMethod() {
    return staticMethod(BOOLEAN, "fill")
        .addJavadoc(
            "Stores the words of a row's text. Returns true, so that a condition goes on.\n")
        .addParameter(long[].class, "words")
        .addParameter(int.class, "at")
        .addParameter(String.class, "text")
        .addParameter(int.class, "longest")
        .addCode(
            """
            for (int start = 0, end = 7; start < longest; start = end, end += 8) {
              words[at++] = pack(text, start, $T.min(end, longest));
            }
            return true;
            """,
            Math.class)
        .build();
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
