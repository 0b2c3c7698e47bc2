package dev.jtablegen.backend.sets;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a set expression. */
enum SetProblem implements DefProblem {
  NOT_A_SET("'%s' uses %s as a set, but a set is a def, a list or a dag"),
  UNKNOWN_SET_OPERATOR("'%s' uses '%s', which is not a set operator"),
  SET_ARGUMENTS("'%s' holds %s, but the form is %s"),
  SEQUENCE_FORMAT("the sequence format \"%s\" must hold one number, such as %%u, %%02u or %%x"),
  SEQUENCE_NAME("the sequence in '%s' reaches '%s', which is not defined"),
  SET_CYCLE("the set '%s' is defined in terms of itself"),
  SET_DEPTH("the sets in '%s' nest more than %d deep");

  private final String template;

  SetProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
