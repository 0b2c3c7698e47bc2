package dev.jtablegen.backend.registers;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.DefRecord;

/** What can be wrong with a description of registers. */
enum RegisterProblem implements DefProblem {
  MISSING_TARGET_DEF("there is no def of the class '%s'"),
  SEVERAL_TARGETS("'%s' is a second Target, after '%s'"),
  NOT_A_REGISTER("'%s' holds '%s', which is not a register"),
  REGISTER_LIMIT("'%s' brings the target past the limit of %d %s"),
  REGISTER_FIELD_RANGE("the %2$s of '%1$s' is %3$d, but must be from %4$d to %5$d"),
  MODE_LIST("'%s' must name each mode once, and give one entry for each"),
  TUPLE_TOO_NARROW("'%s' needs at least two sets to make tuples of"),
  TUPLE_EMPTY(Severity.WARNING, "'%s' makes no tuples, as its set for '%s' is empty"),
  TUPLE_NAME_MISSING("'%s' gives %d names for %d tuples, so '%s' has none"),
  TUPLE_NAME_SURPLUS(Severity.WARNING, "'%s' gives %s names for only %s tuples"),
  TUPLE_REDEFINED("'%s' defines the register '%s' a second time"),
  SAME_PARTS("'%s' is made of the same registers as '%s', so each would lie inside the other"),
  ALT_NAME_MISSING("'%s' lists the spelling '%s', but has no name for it"),
  SUBREG_COUNT("'%s' has %d sub-register indices for %d sub-registers"),
  SUBREG_INDEX_REPEATED("'%s' uses the index '%s' twice"),
  SUBREG_REPEATED("'%s' holds the register '%s' twice, as '%s' and as '%s'"),
  SUBREG_CYCLE("'%s' is a part of itself"),
  SUBREG_UNREACHABLE("'%s' holds '%s', but no index is left for its sub-register '%s'"),
  SUBREG_OUTSIDE_PARENT(
      Severity.WARNING, "'%s' has %s bits%s, but its sub-register index '%s' reaches to bit %s"),
  INDEX_PARTS("the %2$s of '%1$s' must list %3$s"),
  COMPOSITION_REDEFINED("'%s' composes '%s' and '%s', as '%s' already does"),
  COMPOSITION_AMBIGUOUS(
      Severity.WARNING,
      "in '%s', the index '%s' and then '%s' lead to '%s', but elsewhere to '%s'"),
  TOO_MANY_LANES("'%s' needs a 65th lane, but a lane mask has 64 bits"),
  CLASS_WITHOUT_TYPE("the register class '%s' needs at least one value type"),
  TYPE_WIDER_THAN_CLASS(Severity.WARNING, "'%s' holds %s bits%s, but its type '%s' needs %s"),
  ORDER_OUTSIDE_CLASS("an allocation order of '%s' holds '%s', which is not in the class"),
  CLASS_WITHOUT_REGISTERS("'%s' lists the class '%s', which has no real registers"),
  BANK_EMPTY("the register bank '%s' needs at least one class"),
  BANK_NAMED_AS_CLASS(
      Severity.WARNING, "the bank '%s' is named like the class '%s', which is ambiguous in MIR"),
  REGISTER_NAME_IN_CPP("'%s' cannot be a name in C++"),
  NO_PRESSURE_SET("no class is allocatable and has GeneratePressureSet, but LLVM needs one"),
  CLASS_WITHOUT_UNITS(
      "'%s' is allocatable but would weigh nothing, as its registers, such as '%s', are made of"
          + " artificial ones alone; make one part real"),
  WEIGHTS_DIVERGE(
      "'%s' cannot weigh as much as the registers that it shares allocatable classes with, as"
          + " they grow with it");

  private final String template;
  private final Severity severity;

  RegisterProblem(String template) {
    this(Severity.ERROR, template);
  }

  RegisterProblem(Severity severity, String template) {
    this.template = template;
    this.severity = severity;
  }

  @Override
  public String template() {
    return template;
  }

  @Override
  public Severity severity() {
    return severity;
  }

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
