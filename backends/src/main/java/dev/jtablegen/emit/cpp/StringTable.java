package dev.jtablegen.emit.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.TextOutput;
import java.util.LinkedHashMap;
import java.util.Map;

/** An {@code llvm::StringTable}: distinct strings end to end, from the empty one at offset 0. */
public final class StringTable {
  /** The longest string literal that MSVC compiles correctly. */
  private static final int PORTABLE_SIZE = 64 * 1024;

  private final Map<String, Integer> offsets = new LinkedHashMap<>(Map.of("", 0));
  private int size = 1;

  /** The offset of a string, which is added if it is new. */
  public int offsetOf(String text) {
    Integer known = offsets.putIfAbsent(text, size);
    if (known != null) {
      return known;
    }
    int offset = size;
    size += text.getBytes(UTF_8).length + 1;
    return offset;
  }

  /** Writes the definitions of {@code name} and its storage to the job's text. */
  public void define(Job job, String name) {
    TextOutput out = job.text();
    out.append(CppText.ALLOW_LONG_STRINGS);
    out.append("static constexpr char ").append(name).append("Storage[] = ");
    if (size > PORTABLE_SIZE && CppText.avoidsLongStrings(job)) {
      writeCharacters(out);
    } else {
      for (String text : offsets.keySet()) {
        out.append("\n  \"").append(CppText.escape(text)).append("\\0\"");
      }
      out.append("\n  ;");
    }
    out.append(CppText.RESTORE_WARNINGS).append("\nstatic constexpr llvm::StringTable\n");
    out.append(name).append(" = ").append(name).append("Storage;\n");
  }

  private void writeCharacters(TextOutput out) {
    out.append("{\n");
    for (String text : offsets.keySet()) {
      out.append("  ");
      for (byte unit : text.getBytes(UTF_8)) {
        out.append('\'').append(unit == '\'' ? "\\'" : CppText.escape(unit)).append("', ");
      }
      out.append("'\\0',\n");
    }
    out.append("};");
  }
}
