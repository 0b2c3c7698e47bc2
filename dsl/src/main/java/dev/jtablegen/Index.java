package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** {@code def method : SearchIndex}: one more lookup of a {@link Table}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Index {
  /** The name of the lookup. */
  String method();

  /** The fields that it looks rows up by. */
  String[] key();

  /** As {@link Table#earlyOut}. */
  boolean earlyOut() default false;

  /** As {@link Table#returnRange}. */
  boolean returnRange() default false;
}
