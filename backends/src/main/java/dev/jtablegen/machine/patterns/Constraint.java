package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.ConstraintOrigin;
import dev.jtablegen.machine.patterns.solver.Relation;
import org.jspecify.annotations.Nullable;

/**
 * One demand of an operation on types. A place counts the results first, and then the operands.
 *
 * @param bound what the first place may be; if null, the demand is about two places
 * @param relation what the first place is to the second; if that is null too, they are equal
 */
record Constraint(
    PatternSymbol owner, int first, @Nullable Bound bound, @Nullable Relation relation, int second)
    implements ConstraintOrigin {
  @Override
  public String describe() {
    String subject = spell(first) + " of " + owner.describe();
    if (relation == null) {
      return subject;
    }
    String verb =
        switch (relation) {
          case SMALLER -> "be smaller than";
          case ELEMENT -> "be an element of";
          case SUBVECTOR -> "be a part of";
          case SAME_ELEMENT_COUNT -> "have as many elements as";
          case SAME_SIZE -> "be as large as";
        };
    return "the rule that " + subject + " must " + verb + " " + spell(second);
  }

  private String spell(int place) {
    if (place >= owner.resultCount) {
      return "operand " + (place - owner.resultCount + 1);
    }
    return owner.resultCount == 1 ? "the result" : "result " + (place + 1);
  }
}
