package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The checks on one matched instruction. Their order follows LLVM's algorithm (Apache-2.0 WITH
 * LLVM-exception), as it shows in the output.
 *
 * @param own those on the instruction itself, the opcode's first
 * @param exactCount the check of its number of operands, if the opcode leaves that open
 * @param trustsFirstResult whether the first operand is taken to be the value that led here
 */
record NodeChecks(
    String opcode,
    List<TableCheck> own,
    @Nullable TableCheck exactCount,
    List<CheckedOperand> operands,
    boolean trustsFirstResult) {

  /** Moves the cheap checks that rules have in common to just after the opcode's. */
  void bringSharedChecksForward() {
    List<TableCheck> early = new ArrayList<>();
    if (exactCount != null) {
      early.add(exactCount);
    }
    if (trustsFirstResult) {
      operands.get(0).take(TableCheck.Kind.SAME_OPERAND);
    }
    for (CheckedOperand operand : operands) {
      early.addAll(operand.take(TableCheck.Kind.INTRINSIC));
      early.addAll(operand.take(TableCheck.Kind.TYPE));
      for (TableCheck check : operand.checks) {
        if (check.nested() != null) {
          check.nested().bringSharedChecksForward();
        }
      }
    }
    own.addAll(1, early);
  }

  /** The next check that could be shared with other rules. */
  @Nullable TableCheck first() {
    if (!own.isEmpty()) {
      return own.get(0);
    }
    for (CheckedOperand operand : operands) {
      if (operand.firstOwn() != null) {
        return operand.firstOwn();
      }
    }
    return null;
  }

  void dropFirst() {
    if (!own.isEmpty()) {
      own.remove(0);
      return;
    }
    for (CheckedOperand operand : operands) {
      TableCheck first = operand.firstOwn();
      if (first != null) {
        operand.take(first.kind());
        return;
      }
    }
  }

  void writeTo(Listing listing) {
    for (TableCheck check : own) {
      if (check.kind() != TableCheck.Kind.CODE) {
        listing.add(check.line());
      }
    }
    for (CheckedOperand operand : operands) {
      operand.writeTo(listing);
    }
    for (TableCheck check : own) {
      if (check.kind() == TableCheck.Kind.CODE) {
        listing.add(check.line());
      }
    }
  }
}
