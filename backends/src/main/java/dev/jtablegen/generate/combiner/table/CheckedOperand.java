package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks on one operand that have not been moved ahead of it. */
final class CheckedOperand {
  private final String title;
  final List<TableCheck> checks = new ArrayList<>();

  /** The table comments on an operand only while all its checks are still with it. */
  private boolean whole = true;

  CheckedOperand(String title) {
    this.title = title;
  }

  /** Removes the checks of one kind. */
  List<TableCheck> take(TableCheck.Kind kind) {
    List<TableCheck> taken = new ArrayList<>();
    for (Iterator<TableCheck> each = checks.iterator(); each.hasNext(); ) {
      TableCheck check = each.next();
      if (check.kind() == kind) {
        taken.add(check);
        each.remove();
        whole = false;
      }
    }
    return taken;
  }

  /** The first check that stays on this operand's instruction. */
  @Nullable TableCheck firstOwn() {
    for (TableCheck check : checks) {
      if (check.nested() == null) {
        return check;
      }
    }
    return null;
  }

  void writeTo(Listing listing) {
    if (whole) {
      listing.add(TableLine.saying(title));
      if (checks.isEmpty()) {
        listing.add(TableLine.saying("No operand predicates"));
      }
    }
    for (TableCheck check : checks) {
      listing.add(check.line());
      if (check.nested() != null) {
        check.nested().writeTo(listing);
      }
    }
  }
}
