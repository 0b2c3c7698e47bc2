package com.example.warp.ir;

import com.example.warp.WarpOpcodes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a program, the result of an instruction, or a number that an instruction holds.
 */
public final class Value {
  final int type;
  final @Nullable Inst definition;
  final @Nullable Long immediate;

  /** How many times each instruction reads this value. */
  final Map<Inst, Integer> users = new LinkedHashMap<>(2);

  int useCount;

  Value(int type, @Nullable Inst definition, @Nullable Long immediate) {
    this.type = type;
    this.definition = definition;
    this.immediate = immediate;
  }

  /** The width of the value, or of each of its lanes. */
  public int bits() {
    return type & 0xffff;
  }

  public int lanes() {
    return Math.max(1, type >>> 16);
  }

  /** The low {@link #bits} of a number. */
  long cut(long number) {
    return number & -1L >>> -bits();
  }

  /** Whether this is the result of a {@code G_CONSTANT}. */
  boolean isConstant() {
    return definition != null && definition.opcode == WarpOpcodes.G_CONSTANT;
  }

  /** The number in each lane of a value that {@link #isConstant}. */
  long constant() {
    return cut(Objects.requireNonNull(Objects.requireNonNull(definition).input(0).immediate));
  }

  void addUses(Inst user, int count) {
    useCount += count;
    users.merge(user, count, (before, more) -> before + more == 0 ? null : before + more);
  }
}
