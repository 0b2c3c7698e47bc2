package dev.jtablegen.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Skims a header without parsing it, so that it may be in a newer language than ours. */
final class HeaderText {
  /**
   * A class or a def.
   *
   * @param parent the first one, or the empty string
   * @param text all of it, without comments and spaces
   */
  record Declaration(boolean isClass, String name, String parent, String text) {}

  private static final String OPCODE = "HANDLE_TARGET_OPCODE(";

  private final byte[] bytes;

  HeaderText(Path file) {
    try {
      bytes = Files.readAllBytes(file);
    } catch (IOException e) {
      throw ReleaseProblem.UNREADABLE_HEADER.refuse(file);
    }
  }

  static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  int checksum() {
    return checksum(bytes);
  }

  String text() {
    return new String(bytes, ISO_8859_1);
  }

  /** The names that a {@code TargetOpcodes.def} lists. */
  List<String> opcodes() {
    String text = text();
    List<String> names = new ArrayList<>();
    for (int at = text.indexOf(OPCODE); at >= 0; at = text.indexOf(OPCODE, at + 1)) {
      int end = text.indexOf(')', at);
      if (end > 0 && text.substring(text.lastIndexOf('\n', at) + 1, at).isBlank()) {
        names.add(text.substring(at + OPCODE.length(), end).strip());
      }
    }
    return names;
  }

  /** The classes and defs of a {@code .td} file, however deep in blocks they are. */
  List<Declaration> declarations() {
    List<String> tokens = tokens();
    List<Declaration> found = new ArrayList<>();
    for (int i = 0; i + 1 < tokens.size(); i++) {
      if (tokens.get(i).equals("class") || tokens.get(i).equals("def")) {
        found.add(declaration(tokens.subList(i, tokens.size())));
      }
    }
    return found;
  }

  private static Declaration declaration(List<String> tokens) {
    StringBuilder text = new StringBuilder();
    String parent = "";
    String previous = "";
    int depth = 0;
    for (String token : tokens) {
      text.append(token);
      parent = depth == 0 && parent.isEmpty() && previous.equals(":") ? token : parent;
      char first = token.charAt(0);
      depth += first == '<' || first == '{' ? 1 : first == '>' || first == '}' ? -1 : 0;
      if (depth <= 0 && (first == ';' || first == '}')) {
        break;
      }
      previous = token;
    }
    return new Declaration(tokens.get(0).equals("class"), tokens.get(1), parent, text.toString());
  }

  private List<String> tokens() {
    String text = text();
    List<String> tokens = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      int start = at++;
      char first = text.charAt(start);
      if (first == '/' && text.startsWith("/", at)) {
        at = after(text, "\n", at);
      } else if (first == '/' && text.startsWith("*", at)) {
        at = after(text, "*/", at + 1);
      } else if (first > ' ') {
        at = first == '"' ? after(text, "\"", at) : at;
        while (isInWord(first) && at < text.length() && isInWord(text.charAt(at))) {
          at++;
        }
        tokens.add(text.substring(start, at));
      }
    }
    return tokens;
  }

  private static int after(String text, String end, int from) {
    int at = text.indexOf(end, from);
    return at < 0 ? text.length() : at + end.length();
  }

  private static boolean isInWord(char c) {
    return c == '_' || Character.isLetterOrDigit(c);
  }
}
