package dev.jtablegen;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Defines a lookup table, as {@link Scope#table} does. On {@code interface Loads} it generates
 * {@code LoadsTable}. {@link Computed} beside it adds columns.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Table {
  /** The name of the table, if not that of the type. */
  String name() default "";

  /** The {@link RecordClass} whose defs are the rows. By default it is the annotated type. */
  Class<?> rows() default void.class;

  /** Instead of {@link #rows}, the name of any class, or an expression for a list of defs. */
  String from() default "";

  /**
   * The predicate of a {@code !filter} over the rows. It sees each field by name, and the def as
   * {@code row}, or as {@code row_2} if a field has that name.
   */
  String where() default "";

  /** The fields that each row holds. By default it holds them all. */
  String[] columns() default {};

  /** The fields that the rows are sorted and looked up by. */
  String[] key() default {};

  /** The name of that lookup. For the key {@code opcode} it is by default {@code findByOpcode}. */
  String method() default "";

  /** Whether that lookup rejects a key outside the range of the table without searching. */
  boolean earlyOut() default false;

  /** Whether that lookup returns every row that matches. */
  boolean returnRange() default false;

  /** Lookups by other fields. */
  Index[] indexes() default {};
}
