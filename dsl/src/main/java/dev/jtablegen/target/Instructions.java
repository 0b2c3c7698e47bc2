package dev.jtablegen.target;

import dev.jtablegen.Expands;
import dev.jtablegen.target.instructions.InstructionsExpander;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares an instruction for each constant of an enum, as {@link Target#instruction} does. {@code
 * FENCE_I} has the mnemonic {@code fence.i}, unless its {@code toString} says otherwise. A whole
 * number that a constant has in a Java field goes in the format's field of that name.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
@Expands(InstructionsExpander.class)
public @interface Instructions {
  /** The name of the target. */
  String target();

  Operands[] out() default {};

  Operands[] in() default {};

  /** What follows the mnemonic, as in {@code "$rd, $rs1, $imm"}. */
  String assembly() default "";

  /** A {@link Format}, unless they have no encoding. */
  String format() default "";

  /** The defs of the registers that they read, though these are no operands. */
  String[] reads() default {};

  /** The defs of the registers that they write, though these are no operands. */
  String[] writes() default {};

  Trait[] with() default {};

  /** Operands of one kind: a def, or else an {@link Immediate}, whose methods these are. */
  @java.lang.annotation.Target({})
  @interface Operands {
    String[] names();

    /** The name of a def, such as a register class. */
    String kind() default "";

    int signed() default 0;

    int unsigned() default 0;

    int multipleOf() default 1;

    long[] except() default {};

    boolean pcRelative() default false;

    /** Makes results that are read as well, as {@link Instruction#inOut} does. */
    boolean alsoRead() default false;
  }

  /** Each is the method of {@link Instruction} that has its name. */
  enum Trait {
    COMMUTATIVE,
    MAY_LOAD,
    MAY_STORE,
    HAS_SIDE_EFFECTS,
    CONVERGENT,
    TERMINATOR,
    BRANCH,
    INDIRECT_BRANCH,
    BARRIER,
    CALL,
    RETURNS,
    PSEUDO
  }
}
