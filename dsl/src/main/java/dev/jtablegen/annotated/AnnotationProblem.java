package dev.jtablegen.annotated;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that only annotated types can make. */
enum AnnotationProblem implements Problem {
  NOT_A_DESCRIPTION("%s neither implements Description nor has an annotation that defines records"),
  CANNOT_INSTANTIATE("%s must be a concrete, static class with a constructor that takes nothing"),
  NOT_A_RECORD_CLASS("%s is not a record, enum or interface with @RecordClass"),
  UNSUPPORTED_JAVA_TYPE("%s has no TableGen type; %s"),
  MISPLACED_ANNOTATION("%s"),
  DUPLICATE_DEF(
      "%s and %s would both be the def '%s'; rename one, or give it another name with @Named"),
  DUPLICATE_NAME(
      "%s and %s would both be the class '%s'; give one another name with @RecordClass(name = ...)"),
  LATE_DEFS("'%s' was used as a value before %s was included; include that first"),
  LATE_ROW(
      "'%s' is defined after table '%s' has chosen its rows; include the table after its defs"),
  UNKNOWN_TABLE_FIELD("the rows of table '%s' have no field '%s'");

  private final String template;

  AnnotationProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
