package dev.jtablegen.machine.registers;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.model.DefRecord;

/** What can be wrong with a description of registers. */
public interface RegisterProblem {
  DefProblem NOT_A_REGISTER = error("not-a-register", "'%s' holds '%s', which is not a register");
  DefProblem REGISTER_LIMIT =
      error("register-limit", "'%s' brings the target past the limit of %d %s");
  DefProblem REGISTER_FIELD_RANGE =
      error("register-field-range", "the %2$s of '%1$s' is %3$d, but must be from %4$d to %5$d");
  DefProblem TUPLE_TOO_NARROW =
      error("tuple-too-narrow", "'%s' needs at least two sets to make tuples of");
  DefProblem TUPLE_EMPTY =
      warning("tuple-empty", "'%s' makes no tuples, as its set for '%s' is empty");
  DefProblem TUPLE_NAME_MISSING =
      error("tuple-name-missing", "'%s' gives %d names for %d tuples, so '%s' has none");
  DefProblem TUPLE_NAME_SURPLUS =
      warning("tuple-name-surplus", "'%s' gives %s names for only %s tuples");
  DefProblem TUPLE_REDEFINED =
      error("tuple-redefined", "'%s' defines the register '%s' a second time");
  DefProblem SAME_PARTS =
      error(
          "same-parts",
          "'%s' is made of the same registers as '%s', so each would lie inside the other");
  DefProblem ALT_NAME_MISSING =
      error("alt-name-missing", "'%s' lists the spelling '%s', but has no name for it");
  DefProblem SUBREG_COUNT =
      error("subreg-count", "'%s' has %d sub-register indices for %d sub-registers");
  DefProblem SUBREG_INDEX_REPEATED =
      error("subreg-index-repeated", "'%s' uses the index '%s' twice");
  DefProblem SUBREG_REPEATED =
      error("subreg-repeated", "'%s' holds the register '%s' twice, as '%s' and as '%s'");
  DefProblem SUBREG_CYCLE = error("subreg-cycle", "'%s' is a part of itself");
  DefProblem SUBREG_UNREACHABLE =
      error(
          "subreg-unreachable", "'%s' holds '%s', but no index is left for its sub-register '%s'");
  DefProblem SUBREG_OUTSIDE_PARENT =
      warning(
          "subreg-outside-parent",
          "'%s' has %s bits%s, but its sub-register index '%s' reaches to bit %s");
  DefProblem INDEX_PARTS = error("index-parts", "the %2$s of '%1$s' must list %3$s");
  DefProblem COMPOSITION_REDEFINED =
      error("composition-redefined", "'%s' composes '%s' and '%s', as '%s' already does");
  DefProblem COMPOSITION_AMBIGUOUS =
      warning(
          "composition-ambiguous",
          "in '%s', the index '%s' and then '%s' lead to '%s', but elsewhere to '%s'");
  DefProblem TOO_MANY_LANES =
      error("too-many-lanes", "'%s' needs a 65th lane, but a lane mask has 64 bits");
  DefProblem CLASS_WITHOUT_TYPE =
      error("class-without-type", "the register class '%s' needs at least one value type");
  DefProblem TYPE_WIDER_THAN_CLASS =
      warning("type-wider-than-class", "'%s' holds %s bits%s, but its type '%s' needs %s");
  DefProblem ORDER_OUTSIDE_CLASS =
      error(
          "order-outside-class",
          "an allocation order of '%s' holds '%s', which is not in the class");
  DefProblem CLASS_WITHOUT_REGISTERS =
      error("class-without-registers", "'%s' lists the class '%s', which has no real registers");
  DefProblem BANK_EMPTY = error("bank-empty", "the register bank '%s' needs at least one class");
  DefProblem BANK_NAMED_AS_CLASS =
      warning(
          "bank-named-as-class",
          "the bank '%s' is named like the class '%s', which is ambiguous in MIR");
  DefProblem NO_PRESSURE_SET =
      error(
          "no-pressure-set",
          "no class is allocatable and has GeneratePressureSet, but LLVM needs one");
  DefProblem CLASS_WITHOUT_UNITS =
      error(
          "class-without-units",
          "'%s' is allocatable but would weigh nothing, as its registers, such as '%s', are made of"
              + " artificial ones alone; make one part real");
  DefProblem WEIGHTS_DIVERGE =
      error(
          "weights-diverge",
          "'%s' cannot weigh as much as the registers that it shares allocatable classes with, as"
              + " they grow with it");

  /** Returns a number read from a field, once it is known to fit the tables that will hold it. */
  static int inRange(DefRecord def, String field, long value, int least, int most) {
    if (value < least || value > most) {
      throw REGISTER_FIELD_RANGE.thrownAbout(def, field, value, least, most);
    }
    return (int) value;
  }

  static int inRange(DefRecord def, String field, int least, int most) {
    return inRange(def, field, def.getLong(field), least, most);
  }
}
