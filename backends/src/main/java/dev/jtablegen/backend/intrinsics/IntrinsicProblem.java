package dev.jtablegen.backend.intrinsics;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Severity;

/** What can be wrong with intrinsics. */
enum IntrinsicProblem implements DefProblem {
  NO_INTRINSIC_CLASS("there is no class 'Intrinsic'; include \"llvm/IR/Intrinsics.td\""),
  UNKNOWN_INTRINSIC_PREFIX("no intrinsic has the target prefix '%s' (the prefixes are: %s)"),
  INTRINSIC_NAME("the intrinsic '%s' %s"),
  DUPLICATE_INTRINSIC("'%s' is a second intrinsic named '%s'"),
  AMBIGUOUS_INTRINSIC("the name of '%s' starts with '%s', which reads as an overload of '%s'"),
  DUPLICATE_BUILTIN("'%s' is a second intrinsic for the builtin '%s'"),
  NO_SUCH_OVERLOAD("'%s' matches overloaded type %d, counting from 0, but has %s"),
  OVERLOADED_ELEMENT(
      "'%s' gives a matched vector the element type '%s', which cannot be overloaded"),
  MISPLACED_VARARG("'%s' has '%s' as %s, but only the last parameter can be a vararg"),
  UNKNOWN_PROPERTY("'%s' has the property '%s', which LLVM does not know"),
  NO_SUCH_ARGUMENT("'%s' puts %s on %s, but has %s"),
  ATTRIBUTE_TYPE("'%s' puts %s on %s, which is not %s"),
  ATTRIBUTE_VALUE("'%s' puts %s on %s, but %s"),
  CONTRADICTORY_PROPERTIES("'%s' cannot have both %s and %s"),
  UNENCODABLE_TYPE("'%s' uses the type '%s', for which LLVM's C++ signatures have no code"),
  TYPE_LEFT_OUT(
      Severity.WARNING,
      "'%s' uses the type '%s', which its C++ signature leaves out as LLVM has no code for it"),
  SIGNATURE_LIMIT("'%s' has %d %s, but LLVM can encode at most %d"),
  INTRINSIC_TABLE_LIMIT("'%s' brings the intrinsics past the %d %s that LLVM's tables hold");

  private final Severity severity;
  private final String template;

  IntrinsicProblem(String template) {
    this(Severity.ERROR, template);
  }

  IntrinsicProblem(Severity severity, String template) {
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
}
