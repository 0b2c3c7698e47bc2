package dev.jtablegen.eval.terms;

/**
 * What declares variables: a class, a multiclass, a loop or a lambda. Variables are told apart by
 * their binder and never by name, so one cannot capture another.
 */
public final class Binder {
  /** Marks the terms that hold one of its variables; see {@link Summary}. */
  public final long bit;

  public Binder(long bit) {
    this.bit = bit;
  }
}
