package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a Java type a TableGen class.
 *
 * <ul>
 *   <li>A record is a class with a parameter and a field for each component. Its defs are in {@link
 *       Defs}.
 *   <li>An enum is the same for its instance fields, with a def for each constant.
 *   <li>An interface is a class with a field for each method without parameters, and a parent of
 *       the types that implement it.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RecordClass {
  /** The name of the class, if not that of the type. */
  String name() default "";

  /** More parents, each as {@code .td} writes it: {@code "Register<name>"}. */
  String[] parents() default {};
}
