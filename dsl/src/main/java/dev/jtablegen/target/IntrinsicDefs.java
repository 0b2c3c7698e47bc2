package dev.jtablegen.target;

import dev.jtablegen.Expands;
import dev.jtablegen.target.intrinsics.IntrinsicDefsExpander;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares an intrinsic for each abstract method of an interface, as {@link IntrinsicGroup} does.
 * {@code readLane} is named {@code read.lane}. Java's primitive types stand for {@code i1} to
 * {@code f64}, and {@code ...} for a vararg; any other type needs an {@link Ir}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
@Expands(IntrinsicDefsExpander.class)
public @interface IntrinsicDefs {
  /** The target prefix, or the empty string for none. */
  String value();

  /** Says more about the intrinsic of one method. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @java.lang.annotation.Target(ElementType.METHOD)
  @interface Declare {
    /** The name after the prefix, if not the method's. In a family it is the pattern. */
    String name() default "";

    IntrinsicProperty[] with() default {};

    /** As {@link Intrinsic#withDefaultAttributes}. */
    boolean defaultAttributes() default false;

    String clangBuiltin() default "";

    String msBuiltin() default "";

    /** The axes of a family. The pattern names each by its enum's simple name. */
    Class<? extends Enum<?>>[] over() default {};

    /** The names of the members that the family leaves out. */
    String[] except() default {};

    /** Classes that take the intrinsic as their argument, and each get a def for it. */
    String[] rows() default {};
  }

  /** Gives the type and properties of a parameter or, on a method, of its result. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @java.lang.annotation.Target({ElementType.METHOD, ElementType.PARAMETER})
  @interface Ir {
    /** As {@link IrType#named}: {@code "v4f32"}, {@code "anyint"} or {@code "ptr"}, say. */
    String value() default "";

    /** As {@link IrType#sameAs}. */
    int sameAs() default -1;

    /** As {@link IrType#pointer}. */
    int addressSpace() default -1;

    ArgumentProperty[] with() default {};
  }
}
