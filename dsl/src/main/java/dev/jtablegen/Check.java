package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * {@code assert value, "message";}: for each def of a {@link RecordClass}, or on any other type
 * once.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Check.All.class)
public @interface Check {
  /** An expression that must be true. */
  String value();

  /** What to say if it is not. */
  String message();

  /** Holds repetitions of {@link Check}. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE)
  @interface All {
    Check[] value();
  }
}
