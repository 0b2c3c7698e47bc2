package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Ties a {@link Description} to the {@code .td} file that {@code jtblgen convert} made it from. If
 * that file is still on the include path and has changed, including the description warns.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ConvertedFrom {
  /** The file, as an include names it. */
  String file();

  /**
   * The CRC-32 of its text, in UTF-8 with line feeds, as eight hexadecimal digits. It is empty for
   * an entry point that includes the file.
   */
  String checksum() default "";

  /** For an entry point, its place among those of its package, from 1. */
  int root() default 0;

  /**
   * For an entry point, the macros of {@code -D} that it was converted under, with spaces between.
   */
  String defined() default "";

  /** For an entry point, whether its package has the constants of {@code --all-names}. */
  boolean allNames() default false;
}
