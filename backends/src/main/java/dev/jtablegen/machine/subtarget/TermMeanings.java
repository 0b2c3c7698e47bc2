package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the terms of condition strings say about features. A getter is tied to the features that set
 * its field, and any other condition to the assembler predicate that is written beside it.
 */
public final class TermMeanings {
  private final Prover prover;
  private final Map<Formula, Formula> getters = new HashMap<>();

  /** The features that set a field to a named level, by the getter of that level. */
  private final Map<Formula, List<Formula>> levels = new HashMap<>();

  /** The predicates that give an assembler predicate for a condition or its negation. */
  private final Map<Formula, List<PredicateDef>> witnesses = new HashMap<>();

  TermMeanings(Features features, List<PredicateDef> predicates, Prover prover) {
    this.prover = prover;
    tieGetters(features);
    for (PredicateDef predicate : predicates) {
      if (predicate.assemblerCondition().isPresent() && !predicate.condition().isConstant()) {
        witnesses
            .computeIfAbsent(predicate.condition().unsigned(), key -> new ArrayList<>())
            .add(predicate);
      }
    }
  }

  private void tieGetters(Features features) {
    Map<String, List<Formula>> setters = new LinkedHashMap<>();
    Set<String> notFlags = new HashSet<>();
    for (Feature feature : features.all()) {
      DefRecord def = feature.def();
      String field = def.findString("FieldName").orElse("");
      setters.computeIfAbsent(field, key -> new ArrayList<>()).add(Formula.of(feature));
      String value = def.findString("Value").orElse("");
      if (field.isEmpty() || !value.equals("true")) {
        notFlags.add(field);
        levels
            .computeIfAbsent(call("has" + value), key -> new ArrayList<>(List.of(key)))
            .add(Formula.of(feature));
      }
    }
    setters.keySet().removeAll(notFlags);
    setters.forEach(
        (field, set) -> {
          Formula flag = Formula.any(set);
          // LLVM generates the first getter. The other two are what targets write by hand.
          getters.put(call(Character.toLowerCase(field.charAt(0)) + field.substring(1)), flag);
          getters.putIfAbsent(call("has" + field), flag);
          getters.putIfAbsent(call("is" + field), flag);
        });
  }

  private static Formula call(String getter) {
    return Formula.term("Subtarget->" + getter + "()");
  }

  /** A condition with features for all that is tied. Where predicates disagree, none ties it. */
  Formula resolve(Formula condition) {
    Formula resolved = resolveParts(condition);
    List<PredicateDef> others = witnesses.getOrDefault(condition, List.of());
    if (!resolved.hasTerms() || others.isEmpty()) {
      return resolved;
    }
    Formula first = claimOf(others.get(0));
    boolean agree = others.stream().allMatch(other -> prover.areEquivalent(first, claimOf(other)));
    return agree ? first : resolved;
  }

  private Formula resolveParts(Formula condition) {
    Formula getter = getters.get(condition);
    return getter != null ? getter : condition.mapOperands(this::resolve);
  }

  /**
   * Adds that {@code hasAVX512()} holds with a feature that sets a level to {@code AVX512}. The
   * term stays as an alternative, since a higher level may make it hold too.
   */
  Formula withLevels(Formula formula) {
    return formula.replace(atom -> levels.containsKey(atom) ? Formula.any(levels.get(atom)) : atom);
  }

  /** A condition with features for just its getters. */
  public Formula resolveGetters(Formula condition) {
    return condition.replace(term -> getters.getOrDefault(term, term));
  }

  /** What the condition of a predicate means, going by all but its own assembler predicate. */
  public Formula resolveByOthers(PredicateDef predicate) {
    Formula resolved = resolveParts(predicate.condition().unsigned());
    PredicateDef earlier = earlierWithConditionOf(predicate).orElse(null);
    if (resolved.hasTerms() && earlier != null) {
      resolved = claimOf(earlier);
    }
    return predicate.condition().kind() == Formula.Kind.NOT ? resolved.not() : resolved;
  }

  /**
   * The first with an assembler predicate for the same condition or its negation, unless this is.
   */
  public Optional<PredicateDef> earlierWithConditionOf(PredicateDef predicate) {
    return witnesses.getOrDefault(predicate.condition().unsigned(), List.of()).stream()
        .findFirst()
        .filter(first -> !first.def().equals(predicate.def()));
  }

  /** What the assembler predicate of a witness says of its condition without any leading "not". */
  private static Formula claimOf(PredicateDef witness) {
    Formula claim = witness.assemblerCondition().orElseThrow();
    return witness.condition().kind() == Formula.Kind.NOT ? claim.not() : claim;
  }
}
