package dev.jtablegen.machine.patterns;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewords a message about a rule that was written in Java. Its author knows {@code G_ADD} and
 * comparisons, and not the nodes {@code add} and {@code setcc} of the {@code Pat} that it became.
 */
public final class JavaWords {
  /**
   * A def as a message quotes it, perhaps with a name that the vocabulary made up for its value.
   */
  private static final String QUOTED = "'(\\w+|\\?)(?::\\$\\w+)?'";

  private final RecordSet records;

  JavaWords(RecordSet records) {
    this.records = records;
  }

  /** Leaves the message as it is unless the vocabulary made the def. */
  public Diagnostic reword(DefRecord def, Diagnostic found) {
    if (!Strictness.isFromVocabulary(def)) {
      return found;
    }
    String message =
        Pattern.compile(QUOTED)
            .matcher(found.message())
            .replaceAll(quoted -> Matcher.quoteReplacement(wordsFor(quoted.group(1))));
    return new Diagnostic(found.severity(), found.tag(), found.location(), message, found.notes());
  }

  /** The {@code Comparison} for a {@code CondCode}, as {@code SLT} is for {@code SETLT}. */
  public static String ofComparison(DefRecord code) {
    return code.name().replaceFirst("^SET(?=[GL])", "S").replaceFirst("^SET", "");
  }

  private String wordsFor(String name) {
    return switch (name) {
      case "setcc" -> "a comparison";
      case "imm", "timm" -> "a constant";
      case "?" -> "an unused operand";
      default -> "'" + opcodeOf(name) + "'";
    };
  }

  private String opcodeOf(String node) {
    for (DefRecord pair : records.instancesAsDefined("GINodeEquiv")) {
      if (pair.getDef("Node").name().equals(node)) {
        return pair.getDef("I").name();
      }
    }
    return node;
  }
}
