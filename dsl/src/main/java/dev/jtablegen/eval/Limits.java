package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;

/**
 * How large a description may grow before it is refused.
 *
 * @param recursionDepth of classes that are instantiated while instantiating others
 * @param listLength in elements, of a list, a range or a dag
 * @param stringLength in characters
 * @param bitWidth of a {@code bits} type
 * @param records made in all, counting the copies of a def in each multiclass and loop around it
 */
public record Limits(
    int recursionDepth, int listLength, int stringLength, int bitWidth, int records) {
  public static final Limits DEFAULT =
      new Limits(10_000, 4_000_000, 32_000_000, 1_000_000, 2_000_000);

  void checkList(long length, String maker, Location location) {
    if (length > listLength) {
      throw EvalProblem.SIZE_LIMIT
          .at(location, maker, length, "elements", listLength, "list-length")
          .toException();
    }
  }

  void checkString(long length, String maker, Location location) {
    if (length > stringLength) {
      throw EvalProblem.SIZE_LIMIT
          .at(location, maker, length, "characters", stringLength, "string-length")
          .toException();
    }
  }

  void checkBits(long width, Location location) {
    if (width > bitWidth) {
      throw EvalProblem.SIZE_LIMIT
          .at(location, "this", width, "bits", bitWidth, "bit-width")
          .toException();
    }
  }

  void checkRecords(int count, Location location) {
    if (count > records) {
      throw new Overrun(
          EvalProblem.SIZE_LIMIT.at(
              location, "the description", count, "records", records, "records"));
    }
  }
}
