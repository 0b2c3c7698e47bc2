package dev.jtablegen.processor.host;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.FileObject;

/**
 * A message for a host. Its text names the file and the line, as the host may not show them.
 *
 * @param file empty if it has no place
 * @param start the offset of the first character that is meant
 * @param end that of the last
 */
public record Message(
    Diagnostic.Kind kind, String text, String file, int line, int start, int end) {
  /** A host shows it at the top of whichever file it is given for. */
  public static Message withoutPlace(Diagnostic.Kind kind, String text) {
    return new Message(kind, text, "", 1, 0, 0);
  }

  public static Message of(Diagnostic<? extends FileObject> javacs) {
    String text = javacs.getMessage(Locale.ROOT);
    int start = (int) javacs.getPosition();
    if (javacs.getSource() == null || start < 0) {
      return withoutPlace(javacs.getKind(), text);
    }
    String file = javacs.getSource().getName();
    int line = (int) javacs.getLineNumber();
    int end = Math.max(start, (int) javacs.getEndPosition() - 1);
    return new Message(javacs.getKind(), file + ":" + line + ": " + text, file, line, start, end);
  }
}
