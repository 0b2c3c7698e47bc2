package dev.jtablegen.target;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that can be made through the target vocabulary. */
interface TargetProblem {
  Problem REGISTER_ARGUMENT = error("register-argument", "%s is %d, but must be from %d to %d");
  Problem REGISTER_TYPE = error("register-type", "'%s' is not a value type with a size");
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
  Problem IMMEDIATE_WIDTH = error("immediate-width", "an immediate has from 1 to 64 bits, not %d");
  Problem BAD_ENCODING = error("bad-encoding", "cannot encode '%s': %s");
  Problem BAD_RULE = error("bad-rule", "cannot write the rule '%s': %s");
  Problem BAD_SUBTARGET_NAME =
      error(
          "bad-subtarget-name",
          "%s needs a name of letters and digits, with '-', '_' or '.' between them");
  Problem EMPTY_GENERATION_RANGE =
      error(
          "empty-generation-range",
          "no generation is between '%s' and '%s', since the first is the later");
  Problem IMPLICATION_CYCLE = error("implication-cycle", "the feature '%s' implies itself");
  Problem INCLUDE_IN_REQUIRES =
      error(
          "include-in-requires",
          "requires() cannot add to the predicates in '%s'; include it outside the scope");
  Problem LATE_GENERATION =
      error(
          "late-generation",
          "declare '%s' earlier: a range that ends at '%s' is already in use, and would take it in");
  Problem NOT_A_PREDICATE = error("not-a-predicate", "no Predicate named '%s' is defined yet");
  Problem NOT_AT_TOP_LEVEL =
      error("not-at-top-level", "declare %s outside any let, defset, foreach, when or multiclass");
  Problem UNKNOWN_AXIS = error("unknown-axis", "the family '%s' has no axis '%s'");
  Problem UNKNOWN_MEMBER = error("unknown-member", "the family has no member '%s' to leave out");
  Problem NO_IR_TYPE =
      error("no-ir-type", "'%s' is no type of the IR; give one with @IntrinsicDefs.Ir");
  Problem SECOND_TARGET =
      error(
          "second-target",
          "cannot describe target '%s' too: a description has one target, and it is '%s'");
}
