package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import org.jspecify.annotations.Nullable;

/**
 * One of a record's own declarations and lets, newest first. Copies of a record share the chain,
 * and what a record inherits is found through its parents, so no location is kept for each field.
 */
public record Origin(
    String field, Location location, boolean isDeclaration, @Nullable Origin earlier) {
  /** Where a field of the record was last set, or else declared. */
  static Location lastSet(Draft record, String field) {
    return find(record, field, false);
  }

  public static Location declaration(Draft record, String field) {
    return find(record, field, true);
  }

  private static Location find(Draft record, String field, boolean mustBeDeclaration) {
    for (Origin origin = record.origins; origin != null; origin = origin.earlier) {
      if (origin.field.equals(field) && (origin.isDeclaration || !mustBeDeclaration)) {
        return origin.location;
      }
    }
    for (ClassDef parent : record.ancestry.parents) {
      if (parent.has(field)) {
        return find(parent.draft, field, mustBeDeclaration);
      }
    }
    return record.location;
  }
}
