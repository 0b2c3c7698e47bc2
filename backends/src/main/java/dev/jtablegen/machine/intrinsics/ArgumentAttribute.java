package dev.jtablegen.machine.intrinsics;

/**
 * An attribute of a parameter or of the result.
 *
 * @param position 0 for the result, and from 1 for the parameters
 * @param value an alignment, a number of bytes, or where a range starts
 * @param end where a range ends
 */
record ArgumentAttribute(int position, Kind kind, long value, long end)
    implements Comparable<ArgumentAttribute> {

  /** The attributes, in the order that the C++ lists them. */
  enum Kind {
    NO_CAPTURE("NoCapture", ""),
    NO_ALIAS("NoAlias", ""),
    NO_UNDEF("NoUndef", ""),
    NON_NULL("NonNull", ""),
    RETURNED("Returned", ""),
    READ_ONLY("ReadOnly", ""),
    WRITE_ONLY("WriteOnly", ""),
    READ_NONE("ReadNone", ""),
    IMMEDIATE("ImmArg", ""),
    ALIGN("Align", "Align"),
    DEREFERENCEABLE("Dereferenceable", "Bytes"),
    RANGE("Range", "Lower");

    final String className;
    final String valueField;

    Kind(String className, String valueField) {
      this.className = className;
      this.valueField = valueField;
    }
  }

  String place() {
    return position == 0 ? "the result" : "parameter " + (position - 1);
  }

  @Override
  public int compareTo(ArgumentAttribute other) {
    if (position != other.position) {
      return Integer.compare(position, other.position);
    }
    if (kind != other.kind) {
      return kind.compareTo(other.kind);
    }
    return value != other.value
        ? Long.compareUnsigned(value, other.value)
        : Long.compareUnsigned(end, other.end);
  }
}
