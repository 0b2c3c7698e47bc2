package dev.jtablegen;

import java.util.Arrays;

/**
 * The base of the classes that are generated for an {@link Import}. A mistake in a call of their
 * methods is reported at that call.
 */
public abstract class Bindings {
  protected Bindings() {}

  /** The arguments of a factory, as one array. */
  protected static Object[] arguments(Object[] optional, Object... required) {
    Object[] all = Arrays.copyOf(required, required.length + optional.length);
    System.arraycopy(optional, 0, all, required.length, optional.length);
    return all;
  }
}
