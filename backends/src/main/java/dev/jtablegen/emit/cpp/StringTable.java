package dev.jtablegen.emit.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  /** Writes the definitions of {@code name} and its storage. */
  public void define(CppWriter out, String name) {
    out.raw(CppText.ALLOW_LONG_STRINGS);
    out.with("name", name).print("static constexpr char ${name}Storage[] = ");
    if (size > PORTABLE_SIZE && out.avoidsLongStrings()) {
      writeCharacters(out);
    } else {
      for (String text : offsets.keySet()) {
        out.with("text", CppText.escape(text)).print("\n  \"${text}\\0\"");
      }
      out.print("\n  ;");
    }
    out.raw(CppText.RESTORE_WARNINGS).with("name", name);
    out.print("\nstatic constexpr llvm::StringTable\n${name} = ${name}Storage;\n");
  }

  private void writeCharacters(CppWriter out) {
    out.print("{\n");
    for (String text : offsets.keySet()) {
      out.print("  ");
      for (byte unit : text.getBytes(UTF_8)) {
        out.with("unit", unit == '\'' ? "\\'" : CppText.escape(unit)).print("'${unit}', ");
      }
      out.print("'\\0',\n");
    }
    out.print("};");
  }
}
