package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Optional;

/**
 * Hand-written code, cut at its {@code ${name}} references.
 *
 * @param owner the rule or fragment that holds it
 * @param texts what comes before each reference, and after the last
 */
public record Snippet(DefRecord owner, String source, List<String> texts, List<String> references) {
  /** The kind that the one operand must fit, if the vocabulary wrote this to test that. */
  public Optional<DefRecord> fittedKind() {
    int index = owner.has("FitTests") ? owner.getStrings("FitTests").indexOf(source) : -1;
    return index < 0 || references.isEmpty()
        ? Optional.empty()
        : owner.getDefs("FittedKinds").stream().skip(index).findFirst();
  }
}
