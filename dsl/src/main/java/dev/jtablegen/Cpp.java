package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A C++ file to generate from a description, for LLVM to include. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Cpp {
  /** The action, such as {@code "gen-register-info"}. */
  String action();

  /** The name of the file, such as {@code "WarpGenRegisterInfo.inc"}. */
  String file();

  /** Options for the action, each as {@code "name=value"}. */
  String[] options() default {};
}
