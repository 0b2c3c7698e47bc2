package dev.jtablegen.machine.rules;

import dev.jtablegen.machine.types.ValueType;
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

    /** The size and shape of a {@code ValueType}, if it has them. */
    public static @Nullable Fixed of(@Nullable ValueType type) {
      if (type == null || !(type.isInteger() || type.isFloat())) {
        return null;
      }
      int lanes = type.count();
      int bits = type.bits() / lanes;
      boolean scalable = type.isScalable();
      boolean fits = bits < 1 << LANES_SHIFT && lanes < 1 << (SCALABLE_SHIFT - LANES_SHIFT);
      return bits > 0 && fits
          ? new Fixed(type.name(), bits, lanes > 1 || scalable ? lanes : 0, scalable)
          : null;
    }

    /**
     * Spells a {@link #code} as LLVM names its types: {@code s32}, {@code v4s32} or {@code
     * nxv4s32}.
     */
    public static String shapeOf(int code) {
      int lanes = code % (1 << SCALABLE_SHIFT) >> LANES_SHIFT;
      String vector = lanes == 0 ? "" : (code >> SCALABLE_SHIFT == 0 ? "v" : "nxv") + lanes;
      return vector + "s" + code % (1 << LANES_SHIFT);
    }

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
