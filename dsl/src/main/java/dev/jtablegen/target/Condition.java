package dev.jtablegen.target;

import dev.jtablegen.target.subtarget.Compound;
import dev.jtablegen.target.subtarget.Formula;
import java.util.List;

/**
 * Something that a subtarget may satisfy: a {@link Feature}, a range of {@link Generation}s, a
 * predicate, or a combination. It is only a formula until {@link Target#requires} uses it, and then
 * becomes {@code Predicate}s, each with its C++ condition and its assembler predicate.
 */
public sealed class Condition permits Feature {
  final Formula formula;

  Condition(Formula formula) {
    this.formula = formula;
  }

  /** Holds where the condition does not. */
  public static Condition not(Condition condition) {
    return new Condition(new Compound(Compound.Connective.NOT, List.of(condition.formula)));
  }

  /** This generation and no other. */
  public static Condition only(Generation generation) {
    return between(generation, generation);
  }

  /** This generation and all later ones, which is what the generation itself means as a feature. */
  public static Condition atLeast(Generation generation) {
    return generation;
  }

  /** These two generations and those between them. */
  public static Condition between(Generation first, Generation last) {
    return new Condition(() -> first.spellUpTo(last));
  }

  /** Holds where both do. */
  public final Condition and(Condition other) {
    return new Condition(new Compound(Compound.Connective.AND, List.of(formula, other.formula)));
  }

  /** Holds where either does. */
  public final Condition or(Condition other) {
    return new Condition(new Compound(Compound.Connective.OR, List.of(formula, other.formula)));
  }
}
