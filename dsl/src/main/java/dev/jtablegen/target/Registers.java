package dev.jtablegen.target;

import dev.jtablegen.Expands;
import dev.jtablegen.target.registers.RegistersExpander;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Defines a register file and its tuples, as {@link Target#registers} does. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
@Expands(RegistersExpander.class)
public @interface Registers {
  /** The name of the target. */
  String target();

  /** What assembly writes before a register's number. */
  String prefix();

  int count();

  /** The names of the value types, such as {@code "i32"}. The first sets the size. */
  String[] types();

  /** As {@link RegisterFile#named}. */
  String named() default "";

  /** As {@link RegisterFile#encodedFrom}. */
  int encodedFrom() default 0;

  /** As {@link RegisterFile#dwarfFrom}; by default the registers have no DWARF numbers. */
  int dwarfFrom() default -1;

  boolean allocatable() default true;

  /** As {@link RegisterFile#alsoCalled(java.util.List)}. */
  String[] alsoCalled() default {};

  /** As {@link RegisterFile#constant}. */
  int[] constant() default {};

  /** As {@link RegisterFile#reserved}. */
  int[] reserved() default {};

  Runs[] tuples() default {};

  /** More classes, defined after the tuples. */
  Subset[] classes() default {};

  /** The name of a bank for the file and its tuples, if they are to have one. */
  String bank() default "";

  /** Tuples of the file. Each attribute is the method of {@link Tuples} that has its name. */
  @java.lang.annotation.Target({})
  @interface Runs {
    int[] widths();

    int alignedTo() default 1;

    int stride() default 1;

    int startingAt() default 0;

    int spacedBy() default 1;

    boolean wrapping() default false;

    String[] holding() default {};

    String suffixed() default "";
  }

  /** A register class, as {@link Target#registerClass} defines it. */
  @java.lang.annotation.Target({})
  @interface Subset {
    String name();

    String type();

    /** A set in TableGen, such as {@code "(decimate VReg64, 2)"}. */
    String members();

    boolean allocatable() default true;
  }
}
