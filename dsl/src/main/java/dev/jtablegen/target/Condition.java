package dev.jtablegen.target;

import java.util.List;

/**
 * Something that a subtarget may satisfy: a {@link Feature}, a range of {@link Generation}s, a
 * predicate, or a combination. It is only a formula until {@link Target#requires} uses it, and then
 * becomes {@code Predicate}s, each with its C++ condition and its assembler predicate.
 */
public abstract sealed class Condition permits Feature, Compound, KnownPredicate, GenerationRange {
  Condition() {}

  /** Holds where the condition does not. */
  public static Condition not(Condition condition) {
    return new Compound(Compound.Connective.NOT, List.of(condition));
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
    return new GenerationRange(first, last);
  }

  /** Holds where both do. */
  public final Condition and(Condition other) {
    return new Compound(Compound.Connective.AND, List.of(this, other));
  }

  /** Holds where either does. */
  public final Condition or(Condition other) {
    return new Compound(Compound.Connective.OR, List.of(this, other));
  }

  abstract PredicateText spell();

  /** What must all hold. Each gets a predicate of its own, so that scopes can share them. */
  List<Condition> conjuncts() {
    return List.of(this);
  }
}
