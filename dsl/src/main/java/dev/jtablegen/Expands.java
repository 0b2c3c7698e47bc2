package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an annotation part of a vocabulary: a type that has it defines what its expander makes of
 * it. The annotation must be retained at run time.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Expands {
  /** A class with a constructor that takes nothing. */
  Class<? extends Expander<?>> value();
}
