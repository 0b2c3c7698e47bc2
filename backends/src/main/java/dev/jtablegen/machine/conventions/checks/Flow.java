package dev.jtablegen.machine.conventions.checks;

import dev.jtablegen.machine.conventions.Attribute;
import dev.jtablegen.machine.conventions.Convention;
import dev.jtablegen.machine.conventions.ConventionAction;
import dev.jtablegen.machine.conventions.ConventionRule;
import dev.jtablegen.machine.conventions.ValueCondition;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out which values get to each rule of a convention, given some of their attributes.
 *
 * <p>What gets somewhere is a map from each type that a value may have there to the registers that
 * are then surely in use, since an earlier rule would have given it any that was free. It errs only
 * towards more types and fewer registers, so a rule that nothing gets to is dead for certain.
 */
final class Flow {
  private final List<ValueType> allTypes;
  private final Map<Attribute, Boolean> given;
  private final Map<Convention, List<Map<ValueType, Set<Register>>>> arrivals = new HashMap<>();
  private final Map<List<?>, Boolean> placed = new HashMap<>();

  Flow(List<ValueType> allTypes, Map<Attribute, Boolean> given) {
    this.allTypes = allTypes;
    this.given = given;
  }

  /** What gets to a rule and passes its conditions. */
  Map<ValueType, Set<Register>> into(Convention convention, int index) {
    return arrivals
        .computeIfAbsent(
            convention,
            key -> {
              List<Map<ValueType, Set<Register>>> each = new ArrayList<>();
              Map<ValueType, Set<Register>> state = fresh(allTypes);
              convention.rules().forEach(rule -> each.add(step(rule, state)));
              return each;
            })
        .get(index);
  }

  /** Takes the state past a rule, and returns what passed its conditions. */
  private Map<ValueType, Set<Register>> step(
      ConventionRule rule, Map<ValueType, Set<Register>> state) {
    Map<ValueType, Set<Register>> entering = new LinkedHashMap<>(state);
    boolean isCertain = true;
    for (ValueCondition condition : rule.conditions()) {
      if (condition instanceof ValueCondition.HasType test) {
        entering.keySet().retainAll(new HashSet<>(test.types()));
      } else if (!(condition instanceof ValueCondition.Has has
          && given.containsKey(has.attribute()))) {
        isCertain = false;
      } else if (!Boolean.valueOf(has.holds()).equals(given.get(has.attribute()))) {
        entering.clear();
      }
    }
    if (isCertain) {
      state.keySet().removeAll(entering.keySet());
    }
    ConventionAction action = rule.action();
    if (action instanceof ConventionAction.Custom && !entering.isEmpty()) {
      state.putAll(fresh(allTypes));
    }
    entering.forEach(
        (type, used) -> {
          if (action instanceof ConventionAction.Convert convert) {
            state.merge(convert.type(), used, Flow::common);
          } else if (action instanceof ConventionAction.ToRegister places) {
            Set<Register> more = new HashSet<>(used);
            more.addAll(places.registers());
            state.merge(type, more, Flow::common);
          } else if (action instanceof ConventionAction.Delegate to
              && !places(to.convention(), type)) {
            state.merge(type, used, Flow::common);
          }
        });
    return entering;
  }

  /** Whether a convention surely gives each value of a type a place. */
  private boolean places(Convention convention, ValueType type) {
    List<?> key = List.of(convention, type);
    Boolean known = placed.get(key);
    if (known == null) {
      Map<ValueType, Set<Register>> state = fresh(List.of(type));
      convention.rules().forEach(rule -> step(rule, state));
      known = state.isEmpty();
      placed.put(key, known);
    }
    return known;
  }

  private static Map<ValueType, Set<Register>> fresh(List<ValueType> types) {
    Map<ValueType, Set<Register>> state = new LinkedHashMap<>();
    types.forEach(type -> state.put(type, Set.of()));
    return state;
  }

  private static Set<Register> common(Set<Register> some, Set<Register> others) {
    Set<Register> both = new HashSet<>(some);
    both.retainAll(others);
    return both;
  }
}
