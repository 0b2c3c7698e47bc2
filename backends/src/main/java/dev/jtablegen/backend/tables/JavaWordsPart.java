package dev.jtablegen.backend.tables;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.backend.java.PackedData;
import dev.jtablegen.backend.java.PerfectHash;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of short ASCII strings, each of which is packed into the same few {@code long}s: its
 * length, and then its characters in upper case, with the last repeated up to the longest string's
 * length. So a lookup reads its key once, takes no branch that depends on the key's length or case,
 * and fetches no string to compare with.
 */
final class JavaWordsPart implements JavaKeyPart {
  /** Every key costs as much as the longest, which beyond this outweighs the branches saved. */
  private static final int MAX_LENGTH = 39;

  private final JavaColumn column;
  private final int longest;

  /** The variable for each word of the key. */
  private final List<String> words = new ArrayList<>();

  JavaWordsPart(JavaColumn column, List<Cell> cells, JavaNames locals) {
    this.column = column;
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
      long packed = word == 0 ? text.length() : 0;
      for (int i = start(word); i < end(word); i++) {
        packed = packed << Byte.SIZE | text.charAt(Math.min(i, text.length() - 1));
      }
      result = JavaNumberPart.hashWide(result, packed, multiplier);
    }
    return result;
  }

  @Override
  public CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("if ($1L.isEmpty() || $1L.length() > $2L)", column.name(), longest)
            .addStatement("return $L", none)
            .endControlFlow();
    for (int word = 0; word < words.size(); word++) {
      code.addStatement("long $L = $L", words.get(word), packing(column.name(), word))
          .add(JavaNumberPart.hashWideCode(perfect, hash, words.get(word)));
    }
    return code.build();
  }

  @Override
  public CodeBlock comparison(Candidates candidates) {
    String table = "WORDS_" + column.column().position();
    String loader = "words" + column.column().position();
    MethodSpec.Builder load =
        MethodSpec.methodBuilder(loader)
            .addModifiers(STATIC)
            .returns(long[].class)
            .addParameter(ArrayTypeName.of(candidates.rowType()), "rows")
            .addStatement("long[] words = new long[rows.length * $L]", words.size())
            .beginControlFlow("for (int i = 0; i < rows.length; i++)");
    List<CodeBlock> tests = new ArrayList<>();
    for (int word = 0; word < words.size(); word++) {
      load.addStatement(
          "words[$L] = $L", position("i", word), packing("rows[i]." + column.name(), word));
      tests.add(
          CodeBlock.of("$L == $L[$L]", words.get(word), table, position(candidates.at(), word)));
    }
    candidates
        .index()
        .addMethod(load.endControlFlow().addStatement("return words").build())
        .addField(
            PackedData.field(
                long[].class, table, CodeBlock.of("$L($L)", loader, candidates.rows())));
    return CodeBlock.join(tests, "$W&& ");
  }

  @Override
  public List<MethodSpec> helpers() {
    return List.of(
        MethodSpec.methodBuilder("pack")
            .addJavadoc(
                "Appends characters to a word, in upper case; gives -1 if any is not ASCII.\n")
            .addModifiers(STATIC)
            .returns(long.class)
            .addParameter(long.class, "word")
            .addParameter(String.class, "key")
            .addParameter(int.class, "start")
            .addParameter(int.class, "end")
            .addCode(
                """
                int last = key.length() - 1;
                int any = 0;
                for (int i = start; i < end; i++) {
                  char c = key.charAt($T.min(i, last));
                  any |= c;
                  word = word << 8 | c;
                }
                // The sums set the top bit of each byte from 'a' up, and of each above 'z'.
                long isLower = (word + 0x1F1F1F1F1F1F1F1FL) & ~(word + 0x0505050505050505L) & 0x8080808080808080L;
                return any < 0x80 ? word - (isLower >>> 2) : -1;
                """,
                Math.class)
            .build());
  }

  private CodeBlock packing(String text, int word) {
    return CodeBlock.of(
        "pack($L, $L, $L, $L)", word == 0 ? text + ".length()" : "0", text, start(word), end(word));
  }

  private String position(String row, int word) {
    return row + " * " + words.size() + " + " + word;
  }

  /** The first character of a word. The length takes up one byte of the first. */
  private static int start(int word) {
    return Math.max(0, word * Long.BYTES - 1);
  }

  private int end(int word) {
    return Math.min(start(word + 1), longest);
  }
}
