package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A {@code .td} file that a description includes, with Java constants for what it declares. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Import {
  /** The file, as {@code include} would name it. */
  String value();

  /** The name of the class of constants. By default it follows from the name of the file. */
  String bindings() default "";

  /** In a large import, the classes whose defs get constants. */
  String[] defsOf() default {};

  /** In a large import, the names of defs that get constants, with {@code *} for any text. */
  String[] defs() default {};
}
