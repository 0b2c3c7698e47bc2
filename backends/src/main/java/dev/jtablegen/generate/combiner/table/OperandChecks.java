package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks on one operand that have not been moved ahead of it. */
final class OperandChecks {
  private final String title;
  private final List<Check> checks = new ArrayList<>();

  /** The table comments on an operand only while all its checks are still with it. */
  private boolean whole = true;

  OperandChecks(String title) {
    this.title = title;
  }

  void add(Check check) {
    checks.add(check);
  }

  List<Check> checks() {
    return checks;
  }

  /** Removes the checks of one kind. */
  List<Check> take(Check.Kind kind) {
    List<Check> taken = new ArrayList<>();
    for (Iterator<Check> each = checks.iterator(); each.hasNext(); ) {
      Check check = each.next();
      if (check.kind() == kind) {
        taken.add(check);
        each.remove();
        whole = false;
      }
    }
    return taken;
  }

  /** The first check that stays on this operand's instruction. */
  @Nullable Check firstOwn() {
    for (Check check : checks) {
      if (check.nested() == null) {
        return check;
      }
    }
    return null;
  }

  void writeTo(Listing listing) {
    if (whole) {
      listing.add(Line.saying(title));
      if (checks.isEmpty()) {
        listing.add(Line.saying("No operand predicates"));
      }
    }
    for (Check check : checks) {
      listing.add(check.line());
      if (check.nested() != null) {
        check.nested().writeTo(listing);
      }
    }
  }
}
