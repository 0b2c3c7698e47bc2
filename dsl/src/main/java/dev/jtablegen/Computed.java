package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds fields that follow from the others. On a method of a record or enum, it makes the result a
 * field. On a {@link RecordClass} or {@link Table}, it holds items of a class body, such as {@code
 * "int size = !mul(words, 4)"}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Computed {
  String[] value() default {};
}
