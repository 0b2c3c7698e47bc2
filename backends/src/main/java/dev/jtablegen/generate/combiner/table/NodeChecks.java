package dev.jtablegen.generate.combiner.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
    List<OperandChecks> operands,
    boolean trustsFirstResult) {
  /** The checks on one operand, and the comment that goes before them. */
  record OperandChecks(String title, List<TableCheck> checks) {}

  /** Those that a rule can leave to an enclosing block, in the order that it leaves them. */
  List<TableCheck> shareable() {
    List<TableCheck> shareable = leading();
    for (OperandChecks operand : operands) {
      for (TableCheck check : operand.checks) {
        if (check.nested() == null && !check.kind().leads()) {
          shareable.add(check);
        }
      }
    }
    return shareable;
  }

  /** The instruction's own checks, with the operands' cheap ones just after the opcode's. */
  private List<TableCheck> leading() {
    List<TableCheck> leading = new ArrayList<>(own.subList(0, 1));
    if (exactCount != null) {
      leading.add(exactCount);
    }
    for (OperandChecks operand : operands) {
      for (TableCheck check : operand.checks) {
        if (check.kind().leads()) {
          leading.add(check);
        }
      }
    }
    leading.addAll(own.subList(1, own.size()));
    return leading;
  }

  /** Lists each check that is not among the lines already {@code made}, and adds it to those. */
  void writeTo(Listing listing, Set<TableLine> made) {
    for (TableCheck check : leading()) {
      if (check.kind() != TableCheck.Kind.CODE) {
        write(check, listing, made);
      }
    }
    if (trustsFirstResult) {
      for (TableCheck check : operands.get(0).checks) {
        if (check.kind() == TableCheck.Kind.SAME_OPERAND) {
          made.add(check.line());
        }
      }
    }
    for (OperandChecks operand : operands) {
      // The table comments on an operand only if all its checks are here.
      if (operand.checks.stream().noneMatch(check -> made.contains(check.line()))) {
        listing.add(TableLine.saying(operand.title));
      }
      if (operand.checks.isEmpty()) {
        listing.add(TableLine.saying("No operand predicates"));
      }
      operand.checks.forEach(check -> write(check, listing, made));
    }
    // Only code is left, which may read any instruction of the match.
    own.forEach(check -> write(check, listing, made));
  }

  private static void write(TableCheck check, Listing listing, Set<TableLine> made) {
    if (made.add(check.line())) {
      listing.add(check.line());
    }
    if (check.nested() != null) {
      check.nested().writeTo(listing, made);
    }
  }
}
