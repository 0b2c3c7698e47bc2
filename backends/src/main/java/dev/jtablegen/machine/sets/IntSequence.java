package dev.jtablegen.machine.sets;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array as the key of a map. */
public final class IntSequence {
  private final int[] values;

  public IntSequence(int[] values) {
    this.values = values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntSequence that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }
}
