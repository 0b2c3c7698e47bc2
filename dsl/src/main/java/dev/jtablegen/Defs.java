package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes each static field that is not private a def of its name, if it holds a {@link RecordClass},
 * and otherwise a {@code defvar}. The elements of a list that no other field names become the defs
 * {@code NAME_0}, {@code NAME_1} and so on.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Defs {}
