package dev.jtablegen.target;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/**
 * The mistakes that the vocabulary's API finds. Each subject's package declares those that it does.
 */
interface TargetProblem {
  Problem NO_ROOM_FOR_TUPLE =
      error(
          "no-room-for-tuple",
          "no tuple of width %d fits where it may start in the %d registers '%s'");
  Problem TUPLE_CLASS_TAKEN =
      error(
          "tuple-class-taken",
          "there is a class '%s' already; select from it with registerClass(...), or tell other tuples apart with suffixed(...)");
  Problem TUPLE_OVERLAPS_ITSELF =
      error(
          "tuple-overlaps-itself",
          "a tuple of width %d would wrap round to a register that it has already, as there are %d registers '%s'");
  Problem NO_SUCH_WIDTH = error("no-such-width", "these tuples of '%s' have no width %d, only %s");
  Problem BANK_OF_SET =
      error(
          "bank-of-set",
          "the bank '%s' takes classes; make one of this set with registerClass(...)");
  Problem EMPTY_GENERATION_RANGE =
      error(
          "empty-generation-range",
          "no generation is between '%s' and '%s', since the first is the later");
  Problem IMPLICATION_CYCLE = error("implication-cycle", "the feature '%s' implies itself");
  Problem LATE_GENERATION =
      error(
          "late-generation",
          "declare '%s' earlier: a range that ends at '%s' is already in use, and would take it in");
  Problem UNKNOWN_AXIS = error("unknown-axis", "the family '%s' has no axis '%s'");
  Problem SECOND_TARGET =
      error(
          "second-target",
          "cannot describe target '%s' too: a description has one target, and it is '%s'");
}
