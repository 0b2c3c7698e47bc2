package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has javac evaluate a {@link Description} and generate, in its package, the Java that its records
 * call for.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface TableGen {
  /** In {@link #generate}, stands for every backend that finds records of its own. */
  String AUTO = "*";

  /** The {@code .td} files that are included before the description, and get typed bindings. */
  Import[] imports() default {};

  /** The directories in which included files are looked for, as {@code -I} names them. */
  String[] includePath() default {};

  /** The macros that are defined in included files, as {@code -D} names them. */
  String[] macros() default {};

  /** The actions that generate Java, such as {@code "gen-searchable-tables"}. */
  String[] generate() default {AUTO};

  /** Options for those actions, each as {@code "name=value"}. */
  String[] options() default {};

  /** The C++ files to write beside the Java. */
  Cpp[] cpp() default {};

  /** The tags of warnings that are not to be reported. */
  String[] suppress() default {};
}
