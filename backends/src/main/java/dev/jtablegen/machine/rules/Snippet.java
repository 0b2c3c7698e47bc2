package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * Hand-written code, cut at its {@code ${name}} references.
 *
 * @param owner the rule or fragment that holds it
 * @param texts what comes before each reference, and after the last
 */
public record Snippet(
    DefRecord owner, String source, List<String> texts, List<String> references) {}
