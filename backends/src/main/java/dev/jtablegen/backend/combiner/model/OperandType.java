package dev.jtablegen.backend.combiner.model;

import org.jspecify.annotations.Nullable;

/** What a pattern says of an operand's type. {@code toString} gives its TableGen spelling. */
public sealed interface OperandType {
  /**
   * A type as combiners see it: a size and a shape, so that {@code i32} and {@code f32} match the
   * same values.
   *
   * @param bits the size of a scalar, or of each lane
   * @param lanes 0 for a scalar
   */
  record Fixed(String name, int bits, int lanes, boolean scalable) implements OperandType {
    public static final int LANES_SHIFT = 16;
    public static final int SCALABLE_SHIFT = 30;

    /** A number for the size and shape. It sorts scalars first, then vectors by their lanes. */
    public int code() {
      return (scalable ? 1 << SCALABLE_SHIFT : 0) | lanes << LANES_SHIFT | bits;
    }

    /** Whether the other type matches the same values. */
    public boolean isLike(@Nullable OperandType other) {
      return other instanceof Fixed fixed && fixed.code() == code();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** The type of a matched operand. */
  record Like(String operand) implements OperandType {
    @Override
    public String toString() {
      return "GITypeOf<\"$" + operand + "\">";
    }
  }

  /** All the remaining operands: at least {@code min}, and at most {@code max} unless that is 0. */
  record Pack(int min, int max) implements OperandType {
    @Override
    public String toString() {
      return "GIVariadic<" + min + ", " + max + ">";
    }
  }
}
