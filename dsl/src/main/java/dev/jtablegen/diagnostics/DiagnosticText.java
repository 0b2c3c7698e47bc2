package dev.jtablegen.diagnostics;

import java.util.Locale;

/** Lays a diagnostic out as compilers do, so that editors can jump to it. */
final class DiagnosticText {
  /** Generated files have lines of megabytes; only this much on each side of the caret is shown. */
  private static final int CONTEXT = 160;

  private DiagnosticText() {}

  static String render(Location at, Severity severity, String message) {
    StringBuilder text = new StringBuilder();
    if (!at.file().isEmpty()) {
      text.append(at.file()).append(':').append(at.line()).append(':');
      text.append(at.column() > 0 ? at.column() + ": " : " ");
    }
    text.append(severity.name().toLowerCase(Locale.ROOT)).append(": ").append(message).append('\n');
    appendExcerpt(text, at.lineText(), at.column());
    return text.toString();
  }

  private static void appendExcerpt(StringBuilder text, String line, int column) {
    if (line.isEmpty()) {
      return;
    }
    int caret = Math.min(Math.max(column - 1, 0), line.length());
    int from = Math.max(0, caret - CONTEXT);
    text.append(line, from, Math.min(line.length(), caret + CONTEXT)).append('\n');
    if (column > 0) {
      // Repeating the line's tabs keeps the caret aligned at any tab width.
      line.substring(from, caret).codePoints().forEach(c -> text.append(c == '\t' ? '\t' : ' '));
      text.append("^\n");
    }
  }
}
