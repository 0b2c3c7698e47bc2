package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * {@code defvar name = value;}, evaluated after the defs of the annotated types and before their
 * tables.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Defvar.All.class)
public @interface Defvar {
  String name();

  /** An expression. */
  String value();

  /** Holds repetitions of {@link Defvar}. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE)
  @interface All {
    Defvar[] value();
  }
}
