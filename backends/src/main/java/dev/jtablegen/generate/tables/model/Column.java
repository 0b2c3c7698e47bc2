package dev.jtablegen.generate.tables.model;

import org.jspecify.annotations.Nullable;

/**
 * A column. If it holds lists, {@code kind} and what follows describe their innermost elements.
 *
 * @param depth how deeply its lists nest, or 0
 * @param width of {@link Kind#BITS}
 * @param enumeration what {@code TypeOf_} names, which numbers even instructions and intrinsics
 */
public record Column(
    String name, int position, int depth, Kind kind, int width, @Nullable Enumeration enumeration) {

  /** What a column holds. */
  public enum Kind {
    BIT,
    BITS,
    INT,
    STRING,
    ENUM,
    INSTRUCTION,
    INTRINSIC
  }

  public boolean isString() {
    return kind == Kind.STRING;
  }
}
