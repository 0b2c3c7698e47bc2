package com.example.ir;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter, the result of an instruction, or something that an instruction holds. */
public final class Value {
  final int type;
  final @Nullable Inst definition;
  private final @Nullable Object held;

  /** How many times each instruction reads this value. What is only held has no users. */
  final Map<Inst, Integer> users;

  int useCount;

  /** Whether a {@code G_CONSTANT} computes this, and if so its number, {@link #cut}. */
  boolean isConstant;

  long constant;

  Value(int type, @Nullable Inst definition, @Nullable Object held) {
    this.type = type;
    this.definition = definition;
    this.held = held;
    this.users = held == null ? new LinkedHashMap<>(2) : Map.of();
  }

  /** An operand that is not computed, such as a {@code Long} or the target of a branch. */
  public static Value holding(Object held) {
    return new Value(0, null, held);
  }

  /** What was given to {@link #holding}, or null. */
  public @Nullable Object held() {
    return held;
  }

  /** The same for an operand that is known to hold a certain sort of thing. */
  public <T> T held(Class<T> sort) {
    return sort.cast(Objects.requireNonNull(held));
  }

  /** The width of the value, or of each of its lanes. */
  public int bits() {
    return type & 0xffff;
  }

  public int lanes() {
    return Math.max(1, type >>> 16);
  }

  /** The low {@link #bits} of a number. */
  public long cut(long number) {
    return number & -1L >>> -bits();
  }

  /** Whether this is the result of a {@code G_CONSTANT}. */
  public boolean isConstant() {
    return isConstant;
  }

  /** The number in each lane of a value that {@link #isConstant}. */
  public long constant() {
    if (!isConstant) {
      throw new IllegalStateException("the value is no constant");
    }
    return constant;
  }

  void addUses(Inst user, int count) {
    if (held == null) {
      useCount += count;
      users.merge(user, count, (before, more) -> before + more == 0 ? null : before + more);
    }
  }
}
