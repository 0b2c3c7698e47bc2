package dev.jtablegen.backend.tables;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Severity;

/** What can be wrong with a table or an enum. */
enum TableProblem implements DefProblem {
  UNKNOWN_FILTER_CLASS("the FilterClass of '%s' is '%s', but there is no such class"),
  UNKNOWN_COLUMN("'%s' names the field '%s', which no def of '%s' has"),
  EMPTY_TABLE("the table '%s' has no rows: %s"),
  UNSET_CELL("'%s' gives the table '%s' no value for '%s'%s"),
  WIDE_CELL("the field '%s' of '%s' sets a bit above bit 63, but a table holds 64 bits a value"),
  COLUMN_TYPE("the column '%s' of '%s' cannot hold %s, which '%s' gives it; %s"),
  BAD_TYPE_OF("'TypeOf_%s' must be \"code\" or the name of a GenericEnum, but is %s"),
  UNUSED_TYPE_OF(Severity.WARNING, "'%s' has no effect, since '%s' has no column '%s'"),
  EMPTY_KEY("the %s of '%s' must name at least one column"),
  UNKNOWN_KEY("the key of '%s' names '%s', which is not a column of '%s'"),
  BAD_KEY("'%s' cannot be part of the key of '%s': %s"),
  DUPLICATE_KEY(Severity.WARNING, "two different rows have the key %s, so '%s' finds only one%s"),
  DUPLICATE_ENUMERATOR("the enum '%s' has two enumerators named '%s'"),
  WIDE_ENUMERATOR("'%s' has the value %s, but the enum '%s' is of type %s"),
  NOT_CPP_NAME("%s is '%s', which is not a name in C++"),
  NUL_IN_CPP_STRING("the field '%s' of '%s' holds a NUL character, which would end it in C++"),
  TOO_MANY_COLUMNS("the table '%s' has %d columns, but a Java row holds at most %d");

  private final Severity severity;
  private final String template;

  TableProblem(String template) {
    this(Severity.ERROR, template);
  }

  TableProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public Severity severity() {
    return severity;
  }

  @Override
  public String template() {
    return template;
  }
}
