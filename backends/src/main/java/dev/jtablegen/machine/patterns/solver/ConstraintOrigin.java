package dev.jtablegen.machine.patterns.solver;

/** Where a constraint comes from. It is put in words only if the constraint fails. */
public interface ConstraintOrigin {
  /** A phrase that can follow "from", such as "the operand $a of 'ADD'". */
  String describe();
}
