package dev.jtablegen;

import java.lang.annotation.Annotation;

/** Gives an annotation its meaning. {@link Expands} names it. */
public interface Expander<A extends Annotation> {
  /**
   * Makes the statements for an annotated type, which are located at the annotation. {@link
   * Extension#locate} gives finer places.
   */
  void expand(A annotation, Class<?> type, Scope td);
}
