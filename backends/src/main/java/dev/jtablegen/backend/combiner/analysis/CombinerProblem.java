package dev.jtablegen.backend.combiner.analysis;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Severity;

/** What can be wrong with a combiner. The first argument of most messages is the def at fault. */
public enum CombinerProblem implements DefProblem {
  NO_COMBINER("name the combiner to generate with -combiners=NAME; %s"),
  UNKNOWN_COMBINER("there is no GICombiner called '%s'"),

  MALFORMED_RULE("'%s' %s"),
  MALFORMED_PATTERN("'%s' has a pattern that cannot be read, %s: %s"),
  MALFORMED_FRAGMENT("the fragment '%s' %s"),
  MISPLACED_PATTERN("'%s' cannot have %s"),
  OPERAND_COUNT("'%s' gives %s %d operands, but it takes %s"),
  OPERAND_KIND("in '%s', %s needs %s, but %s"),
  BAD_ROOT("the root '$%2$s' of '%1$s' %3$s"),
  DEFINED_TWICE("'%s' defines '$%s' twice"),
  UNKNOWN_OPERAND("'%s' refers to '$%s', which its match does not bind"),
  UNCONNECTED_PATTERN("'%s' has a %s that is not connected to the root"),
  CONFLICTING_TYPES("'%s' gives '$%s' two types, %s and %s"),
  MISSING_TYPE("'%s' must give a type to %s, as none can be inferred"),
  CYCLIC_PATTERN("'%s' computes '$%s' from itself in its %s"),
  BAD_REPLACEMENT("the replacement of '%s' %s"),
  COMBINER_LIMIT("'%s' has more than %d %s"),
  NEVER_MATCHES(Severity.WARNING, "'%s' can never match%s: %s"),
  ILL_TYPED_REPLACEMENT(Severity.WARNING, "the replacement of '%s' is ill-typed: %s"),
  REWRITES_TO_ITSELF(
      Severity.WARNING, "'%s' matches its own replacement, so it would fire for ever"),
  SHADOWED_RULE(
      Severity.WARNING,
      "'%s' never fires in the listed order: earlier rules, such as '%s', take all that it matches"),
  LISTED_TWICE(Severity.WARNING, "'%s' is listed twice in '%s'; only its first place counts"),
  ORDER_NOT_KEPT(
      "'%s' is listed before '%s', but llvm-tblgen, which writes the C++ for these headers, tries that first; list it first"),
  OUTRANKED_RULE(
      Severity.WARNING,
      "'%s' never fires in the match table, which tries '%s' first though it is listed later"),
  SUSPICIOUS_SNIPPET(Severity.WARNING, "a snippet of '%s' %s");

  private final Severity severity;
  private final String template;

  CombinerProblem(String template) {
    this(Severity.ERROR, template);
  }

  CombinerProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return severity;
  }
}
