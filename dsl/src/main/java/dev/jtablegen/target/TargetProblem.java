package dev.jtablegen.target;

import dev.jtablegen.diagnostics.Problem;

/** The mistakes that can be made through the target vocabulary. */
enum TargetProblem implements Problem {
  REGISTER_ARGUMENT("%s is %d, but must be from %d to %d"),
  REGISTER_TYPE("'%s' is not a value type with a size"),
  NO_ROOM_FOR_TUPLE("no tuple of width %d fits where it may start in the %d registers '%s'"),
  TUPLE_CLASS_TAKEN(
      "there is a class '%s' already; select from it with registerClass(...), or tell other tuples apart with suffixed(...)"),
  TUPLE_OVERLAPS_ITSELF(
      "a tuple of width %d would wrap round to a register that it has already, as there are %d registers '%s'"),
  NO_SUCH_WIDTH("these tuples of '%s' have no width %d, only %s"),
  BANK_OF_SET("the bank '%s' takes classes; make one of this set with registerClass(...)"),
  IMMEDIATE_WIDTH("an immediate has from 1 to 64 bits, not %d"),
  BAD_ENCODING("cannot encode '%s': %s"),
  BAD_RULE("cannot write the rule '%s': %s"),
  BAD_SUBTARGET_NAME("%s needs a name of letters and digits, with '-', '_' or '.' between them"),
  EMPTY_GENERATION_RANGE("no generation is between '%s' and '%s', since the first is the later"),
  IMPLICATION_CYCLE("the feature '%s' implies itself"),
  INCLUDE_IN_REQUIRES(
      "requires() cannot add to the predicates in '%s'; include it outside the scope"),
  LATE_GENERATION(
      "declare '%s' earlier: a range that ends at '%s' is already in use, and would take it in"),
  NOT_A_PREDICATE("no Predicate named '%s' is defined yet"),
  NOT_AT_TOP_LEVEL("declare %s outside any let, defset, foreach, when or multiclass"),
  OPERAND_NAMED_TWICE("'%s' has two operands called '%s'"),
  UNKNOWN_ASSEMBLY_OPERAND(
      "the assembly of '%s' names '%s', which is not one of its operands; a dollar sign is written $$"),
  UNKNOWN_AXIS("the family '%s' has no axis '%s'"),
  UNKNOWN_MEMBER("the family has no member '%s' to leave out"),
  NO_IR_TYPE("'%s' is no type of the IR; give one with @IntrinsicDefs.Ir"),
  SECOND_TARGET("cannot describe target '%s' too: a description has one target, and it is '%s'");

  private final String template;

  TargetProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
