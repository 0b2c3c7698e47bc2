package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MALFORMED_RULE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.SUSPICIOUS_SNIPPET;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.rules.Snippet;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** Finds the {@code ${name}} references in hand-written code. */
final class SnippetReader {
  private SnippetReader() {}

  static Snippet read(DefRecord owner, String code, Diagnostics diagnostics) {
    String source = code.trim();
    List<String> texts = new ArrayList<>();
    List<String> references = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    int at = 0;
    while (at < source.length()) {
      char c = source.charAt(at++);
      if (c == '\\' && (source.startsWith("$", at) || source.startsWith("\\", at))) {
        text.append(source.charAt(at++));
      } else if (c == '$' && source.startsWith("{", at)) {
        int end = source.indexOf('}', at);
        if (end < 0) {
          throw MALFORMED_RULE.thrownAbout(owner, "has code with a '${' that is never closed");
        }
        texts.add(text.toString());
        text.setLength(0);
        references.add(source.substring(at + 1, end));
        at = end + 1;
      } else {
        if (c == '$') {
          diagnostics.report(
              SUSPICIOUS_SNIPPET.about(
                  owner, "has a lone '$'; write ${name} for an operand, or \\$ for the sign"));
        }
        text.append(c);
      }
    }
    texts.add(text.toString());
    return new Snippet(owner, source, texts, references);
  }
}
