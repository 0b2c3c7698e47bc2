package dev.jtablegen.machine.target;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.DefRecord;
import java.util.Collection;

/**
 * How a proved mistake is judged. LLVM's own targets have some and must still build, so in their
 * records it is a warning. In what the vocabulary made it is an error.
 */
public final class Strictness {
  private Strictness() {}

  public static boolean isFromVocabulary(DefRecord def) {
    return def.has("FromVocabulary");
  }

  /** Makes a warning an error if the vocabulary made the def at fault. */
  public static Diagnostic blaming(DefRecord culprit, Diagnostic found) {
    return errorIf(isFromVocabulary(culprit), found);
  }

  /** Makes a warning an error if the vocabulary made all the defs at fault. */
  public static Diagnostic blaming(Collection<DefRecord> culprits, Diagnostic found) {
    for (DefRecord culprit : culprits) {
      if (!isFromVocabulary(culprit)) {
        return found;
      }
    }
    return found.withSeverity(Severity.ERROR);
  }

  /** Makes a warning an error, where something else than the vocabulary settles that. */
  public static Diagnostic errorIf(boolean isProved, Diagnostic found) {
    return isProved ? found.withSeverity(Severity.ERROR) : found;
  }
}
