package dev.jtablegen.backend.predicates.model;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.DefRecord;
import java.util.Collection;

/** What can be wrong with features, processors and predicates. */
public enum PredicateProblem implements Problem {
  DUPLICATE_FEATURE_NAME("this is the second feature named \"%s\""),
  DUPLICATE_PROCESSOR_NAME("this is the second processor named \"%s\""),
  IMPLICATION_CYCLE("the feature '%s' implies itself%s"),
  FEATURE_LISTED_TWICE(Severity.WARNING, "%s lists %s more than once"),
  BAD_ASSEMBLER_PREDICATE("the assembler predicate of '%s' is malformed: %s"),
  CONDITIONS_DISAGREE(
      Severity.WARNING,
      "the condition and the assembler predicate of '%s' disagree: %s, only the %s holds"),
  NEVER_HOLDS(Severity.WARNING, "%s can never hold: no set of features satisfies %s"),
  ON_NO_PROCESSOR(Severity.WARNING, "no processor has %s, since none satisfies %s"),
  LOST_PREDICATE(Severity.WARNING, "this overrides '%s', so %s %s %s"),
  UNCOPIED_PREDICATE(
      Severity.WARNING, "this copies only some predicates of a pseudo-instruction, so %s %s %s"),
  UNKNOWN_FORMAT("-format takes text, json or html, not '%s'"),
  TOO_MANY_FOR_JAVA("there are %d %s, but the generated enum holds at most %d");

  /** The class that marks the defs that the target vocabulary makes. */
  private static final String VOCABULARY = "StrictlyChecked";

  private final Severity severity;
  private final String template;

  PredicateProblem(String template) {
    this(Severity.ERROR, template);
  }

  PredicateProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public Severity severity() {
    return severity;
  }

  @Override
  public String template() {
    return template;
  }

  /** Makes a warning an error if the defs at fault were all made through the vocabulary. */
  public static Diagnostic blaming(Collection<DefRecord> culprits, Diagnostic found) {
    return culprits.stream().allMatch(def -> def.isSubclassOf(VOCABULARY)) ? asError(found) : found;
  }

  public static Diagnostic asError(Diagnostic found) {
    return new Diagnostic(
        Severity.ERROR, found.tag(), found.location(), found.message(), found.notes());
  }
}
