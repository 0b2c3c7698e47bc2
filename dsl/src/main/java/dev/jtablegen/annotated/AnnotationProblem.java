package dev.jtablegen.annotated;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that only annotated types can make. */
interface AnnotationProblem {
  Problem NOT_A_DESCRIPTION =
      error(
          "not-a-description",
          "%s neither implements Description nor has an annotation that defines records");
  Problem CANNOT_INSTANTIATE =
      error(
          "cannot-instantiate",
          "%s must be a concrete, static class with a constructor that takes nothing");
  Problem NOT_A_RECORD_CLASS =
      error("not-a-record-class", "%s is not a record, enum or interface with @RecordClass");
  Problem UNSUPPORTED_JAVA_TYPE = error("unsupported-java-type", "%s has no TableGen type; %s");
  Problem MISPLACED_ANNOTATION = error("misplaced-annotation", "%s");
  Problem DUPLICATE_DEF =
      error(
          "duplicate-def",
          "%s and %s would both be the def '%s'; rename one, or give it another name with @Named");
  Problem DUPLICATE_NAME =
      error(
          "duplicate-name",
          "%s and %s would both be the class '%s'; give one another name with @RecordClass(name = ...)");
  Problem LATE_DEFS =
      error("late-defs", "'%s' was used as a value before %s was included; include that first");
  Problem LATE_ROW =
      error(
          "late-row",
          "'%s' is defined after table '%s' has chosen its rows; include the table after its defs");
  Problem UNKNOWN_TABLE_FIELD =
      error("unknown-table-field", "the rows of table '%s' have no field '%s'");
}
