package dev.jtablegen.generate.tables.model;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/** What can be wrong with a table or an enum. */
public interface TableProblem {
  DefProblem UNKNOWN_FILTER_CLASS =
      error("unknown-filter-class", "the FilterClass of '%s' is '%s', but there is no such class");
  DefProblem UNKNOWN_COLUMN =
      error("unknown-column", "'%s' names the field '%s', which no def of '%s' has");
  DefProblem EMPTY_TABLE = error("empty-table", "the table '%s' has no rows: %s");
  DefProblem UNSET_CELL = error("unset-cell", "'%s' gives the table '%s' no value for '%s'%s");
  DefProblem WIDE_CELL =
      error(
          "wide-cell",
          "the field '%s' of '%s' sets a bit above bit 63, but a table holds 64 bits a value");
  DefProblem COLUMN_TYPE =
      error("column-type", "the column '%s' of '%s' cannot hold %s, which '%s' gives it; %s");
  DefProblem BAD_TYPE_OF =
      error("bad-type-of", "'TypeOf_%s' must be \"code\" or the name of a GenericEnum, but is %s");
  DefProblem UNUSED_TYPE_OF =
      warning("unused-type-of", "'%s' has no effect, since '%s' has no column '%s'");
  DefProblem EMPTY_KEY = error("empty-key", "the %s of '%s' must name at least one column");
  DefProblem UNKNOWN_KEY =
      error("unknown-key", "the key of '%s' names '%s', which is not a column of '%s'");
  DefProblem BAD_KEY = error("bad-key", "'%s' cannot be part of the key of '%s': %s");
  DefProblem DUPLICATE_KEY =
      warning("duplicate-key", "two different rows have the key %s, so '%s' finds only one%s");
  DefProblem RANGE_NOT_KEPT =
      error(
          "range-not-kept",
          "llvm-tblgen, which writes the C++ for these headers, would have the index '%s' return one row and not a range; make it the key of a table");
  DefProblem DUPLICATE_ENUMERATOR =
      error("duplicate-enumerator", "the enum '%s' has two enumerators named '%s'");
  DefProblem WIDE_ENUMERATOR =
      error("wide-enumerator", "'%s' has the value %s, but the enum '%s' is of type %s");
  DefProblem NUL_IN_CPP_STRING =
      error(
          "nul-in-cpp-string",
          "the field '%s' of '%s' holds a NUL character, which would end it in C++");
  DefProblem TOO_MANY_COLUMNS =
      error("too-many-columns", "the table '%s' has %d columns, but a Java row holds at most %d");
}
