package dev.jtablegen.machine.instructions;

import java.util.ArrayList;
import java.util.List;

/** Finds the operands that an assembly string names, as <code>$a</code> or <code>${a:x}</code>. */
final class AssemblyMentions {
  private AssemblyMentions() {}

  static List<String> in(String text) {
    List<String> names = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) == '\\' || text.startsWith("$$", at)) {
        at++;
      } else if (text.charAt(at) == '$') {
        int start = at + (text.startsWith("{", at + 1) ? 2 : 1);
        int end = start;
        while (end < text.length() && Character.isUnicodeIdentifierPart(text.charAt(end))) {
          end++;
        }
        if (end > start) {
          names.add(text.substring(start, end));
        }
      }
    }
    return names;
  }
}
