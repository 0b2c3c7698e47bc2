package dev.jtablegen.machine.subtarget;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A truth value over features and terms, which are pieces of C++ that we know nothing about but
 * their spelling. Constants are folded away, so only a whole formula can be one.
 */
public final class Formula {
  /** The sorts of formula. */
  public enum Kind {
    TRUE,
    FALSE,
    FEATURE,
    TERM,
    NOT,
    ALL,
    ANY
  }

  public static final Formula TRUE = new Formula(Kind.TRUE, null, "true", List.of());
  public static final Formula FALSE = new Formula(Kind.FALSE, null, "false", List.of());

  private final Kind kind;
  private final @Nullable Feature feature;
  private final String text;
  private final List<Formula> operands;
  private final boolean hasTerms;
  private final int hash;

  private Formula(Kind kind, @Nullable Feature feature, String text, List<Formula> operands) {
    this.kind = kind;
    this.feature = feature;
    this.text = text;
    this.operands = operands;
    boolean anyTerm = kind == Kind.TERM;
    for (Formula operand : operands) {
      anyTerm |= operand.hasTerms;
    }
    this.hasTerms = anyTerm;
    this.hash =
        (operands.hashCode() * 31 + text.hashCode()) * 31 + (feature == null ? 0 : feature.index());
  }

  public static Formula of(Feature feature) {
    return new Formula(Kind.FEATURE, feature, "", List.of());
  }

  static Formula of(boolean value) {
    return value ? TRUE : FALSE;
  }

  /** Terms that are spelt the same are the same. */
  static Formula term(String text) {
    return new Formula(Kind.TERM, null, text, List.of());
  }

  public static Formula all(List<Formula> operands) {
    return join(Kind.ALL, operands);
  }

  public static Formula any(List<Formula> operands) {
    return join(Kind.ANY, operands);
  }

  private static Formula join(Kind kind, List<Formula> operands) {
    Formula neutral = of(kind == Kind.ALL);
    Set<Formula> kept = new LinkedHashSet<>();
    for (Formula operand : operands) {
      if (operand.kind == kind) {
        kept.addAll(operand.operands);
      } else if (!operand.isConstant()) {
        kept.add(operand);
      } else if (operand.kind != neutral.kind) {
        return operand;
      }
    }
    if (kept.size() <= 1) {
      return kept.isEmpty() ? neutral : kept.iterator().next();
    }
    return new Formula(kind, null, kind == Kind.ALL ? " && " : " || ", List.copyOf(kept));
  }

  public Formula not() {
    if (isConstant()) {
      return of(kind == Kind.FALSE);
    }
    return kind == Kind.NOT ? operands.get(0) : new Formula(Kind.NOT, null, "!", List.of(this));
  }

  /** Without a leading "not". */
  public Formula unsigned() {
    return kind == Kind.NOT ? operands.get(0) : this;
  }

  public Formula and(Formula other) {
    return all(List.of(this, other));
  }

  public Kind kind() {
    return kind;
  }

  /** The feature of a {@link Kind#FEATURE}. */
  public Feature feature() {
    return requireNonNull(feature);
  }

  public List<Formula> operands() {
    return operands;
  }

  public boolean isConstant() {
    return kind == Kind.TRUE || kind == Kind.FALSE;
  }

  /** Whether it takes more than features to decide this. */
  public boolean hasTerms() {
    return hasTerms;
  }

  /** The same connective over what {@code change} makes of each operand. */
  Formula mapOperands(UnaryOperator<Formula> change) {
    if (operands.isEmpty()) {
      return this;
    }
    List<Formula> changed = new ArrayList<>(operands.size());
    for (Formula operand : operands) {
      changed.add(change.apply(operand));
    }
    return kind == Kind.NOT ? changed.get(0).not() : join(kind, changed);
  }

  /** Puts in a replacement for each feature and term. */
  public Formula replace(UnaryOperator<Formula> replacement) {
    if (kind == Kind.FEATURE || kind == Kind.TERM) {
      return replacement.apply(this);
    }
    return mapOperands(operand -> operand.replace(replacement));
  }

  /** What is left to decide on a processor: a constant, or a formula over terms. */
  public Formula on(Processor processor) {
    if (!hasTerms) {
      return of(holdsWith(processor.enabled, Set.of()));
    }
    return mapOperands(operand -> operand.on(processor));
  }

  /** Most formulas are put to every processor, so this allocates nothing. */
  boolean holdsWith(BitSet features, Set<Formula> trueTerms) {
    if (operands.isEmpty()) {
      return kind == Kind.FEATURE
          ? features.get(feature().index())
          : kind == Kind.TRUE || trueTerms.contains(this);
    }
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).holdsWith(features, trueTerms) == (kind != Kind.ALL)) {
        return kind == Kind.ANY;
      }
    }
    return kind != Kind.ANY;
  }

  /** The formulas that must all hold for this to. */
  public List<Formula> conjuncts() {
    return kind == Kind.ALL ? operands : List.of(this);
  }

  /** Whether this only asks for some features and terms, and for the absence of others. */
  boolean isConjunctionOfLiterals() {
    for (Formula operand : conjuncts()) {
      if (!operand.unsigned().operands.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** A formula over features alone, under which this one holds whatever the terms are. */
  public Formula surely() {
    return withTerms(false);
  }

  /** A formula over features alone, without which this one fails whatever the terms are. */
  public Formula possibly() {
    return withTerms(true);
  }

  private Formula withTerms(boolean favourable) {
    if (kind == Kind.TERM) {
      return of(favourable);
    }
    return hasTerms
        ? mapOperands(operand -> operand.withTerms(favourable != (kind == Kind.NOT)))
        : this;
  }

  /** The features and terms, in the order that they appear. */
  public Set<Formula> atoms() {
    Set<Formula> atoms = new LinkedHashSet<>();
    collectAtoms(atoms, atoms);
    return atoms;
  }

  /** Sorts the features and terms by whether they are under an even number of negations. */
  void collectAtoms(Set<Formula> plain, Set<Formula> negated) {
    if (kind == Kind.FEATURE || kind == Kind.TERM) {
      plain.add(this);
    }
    for (Formula operand : operands) {
      operand.collectAtoms(kind == Kind.NOT ? negated : plain, kind == Kind.NOT ? plain : negated);
    }
  }

  /** Spells this with the operators that C++ and Java share. */
  public String spell(Function<Feature, String> features) {
    if (operands.isEmpty()) {
      return kind == Kind.FEATURE ? features.apply(feature()) : text;
    }
    List<String> parts = new ArrayList<>();
    for (Formula operand : operands) {
      boolean isLoose = operand.operands.size() > 1 || operand.text.indexOf(' ') >= 0;
      parts.add(isLoose ? "(" + operand.spell(features) + ")" : operand.spell(features));
    }
    return kind == Kind.NOT ? text + parts.get(0) : String.join(text, parts);
  }

  @Override
  public String toString() {
    return spell(Feature::toString);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Formula that
            && hash == that.hash
            && kind == that.kind
            && Objects.equals(feature, that.feature)
            && text.equals(that.text)
            && operands.equals(that.operands));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
