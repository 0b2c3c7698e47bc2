package dev.jtablegen.td;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.SourceText;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.zip.CRC32;

/**
 * Text to scan.
 *
 * @param name the path as messages spell it
 * @param text in which a carriage return ends a line, as a line feed does
 * @param lines the same, with a line feed for each carriage return
 * @param places turns an offset in the text into a place in the user's source
 * @param hasInvalidBytes whether replacement characters in the text stand for bytes that were not
 *     UTF-8
 */
record SourceFile(
    String name, String text, String lines, IntFunction<Location> places, boolean hasInvalidBytes) {
  static final char REPLACEMENT = '\uFFFD';
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Text from inside another file, such as an annotation's. */
  static SourceFile embedded(String text, IntFunction<Location> places) {
    return new SourceFile("", text, text.replace('\r', '\n'), places, false);
  }

  static SourceFile decode(String name, byte[] content) {
    String text = new String(content, UTF_8);
    boolean hasInvalidBytes =
        text.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(content, text.getBytes(UTF_8));
    if (text.startsWith(BYTE_ORDER_MARK)) {
      text = text.substring(1);
    }
    String lines = text;
    if (text.indexOf('\r') >= 0) {
      text = text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text.replace("\r\n", "\n");
      lines = text.replace('\r', '\n');
    }
    return new SourceFile(
        name, text, lines, new Places(new SourceText(name, lines)), hasInvalidBytes);
  }

  String checksum() {
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  /** Not a method reference, whose linking would cost every run its time. */
  private record Places(SourceText source) implements IntFunction<Location> {
    @Override
    public Location apply(int offset) {
      return source.at(offset);
    }
  }
}
