package dev.jtablegen.llvm;

import dev.jtablegen.model.DefRecord;
import org.jspecify.annotations.Nullable;

/**
 * An attribute of a parameter or of the result.
 *
 * @param position 0 for the result, and from 1 for the parameters
 * @param value an alignment, a number of bytes, or where a range starts
 * @param end where a range ends
 */
public record ArgumentAttribute(int position, Kind kind, long value, long end)
    implements Comparable<ArgumentAttribute> {

  /** The attributes, in the order that the C++ lists them. */
  public enum Kind {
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

    public final String className;
    private final String valueField;

    Kind(String className, String valueField) {
      this.className = className;
      this.valueField = valueField;
    }
  }

  /** What a property says, or null if it is no attribute of an argument. */
  public static @Nullable ArgumentAttribute of(DefRecord property) {
    for (Kind kind : Kind.values()) {
      if (property.isSubclassOf(kind.className)) {
        return new ArgumentAttribute(
            property.getInt("ArgNo"),
            kind,
            kind.valueField.isEmpty() ? 0 : property.getLong(kind.valueField),
            kind == Kind.RANGE ? property.getLong("Upper") : 0);
      }
    }
    return null;
  }

  public String place() {
    return position == 0 ? "the result" : "parameter " + (position - 1);
  }

  // Written out, since linking a record's own two methods would slow a short run.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArgumentAttribute that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return (position * 31 + kind.hashCode()) * 31 + Long.hashCode(value);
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
