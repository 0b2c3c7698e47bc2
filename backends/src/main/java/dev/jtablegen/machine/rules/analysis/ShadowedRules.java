package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds rules that an earlier one leaves nothing to match: those whose every variant guarantees all
 * that an earlier variant demands.
 */
final class ShadowedRules {
  /** What is known of one variant, as keys that mean the same in every rule. */
  record Facts(List<String> demands, Set<String> guarantees) {}

  private record Earlier(Rule rule, List<String> demands) {}

  /** Each earlier variant, under the demand of its own that fewest others had when it came. */
  private final Map<String, List<Earlier>> byDemand = new HashMap<>();

  private final Job job;

  ShadowedRules(Job job) {
    this.job = job;
  }

  /** Takes the next rule of a combiner, and returns one that shadows it. */
  @Nullable Rule add(Rule rule, List<Facts> variants) {
    Rule shadow = null;
    for (Facts variant : variants) {
      shadow = shadowOf(rule, variant);
      if (shadow == null) {
        break;
      }
    }
    if (shadow == null && !canDecline(rule)) {
      for (Facts variant : variants) {
        List<Earlier> shortest = null;
        for (String demand : variant.demands()) {
          List<Earlier> sharing = byDemand.computeIfAbsent(demand, key -> new ArrayList<>());
          shortest = shortest == null || sharing.size() <= shortest.size() ? sharing : shortest;
        }
        Objects.requireNonNull(shortest).add(new Earlier(rule, variant.demands()));
      }
    }
    return shadow;
  }

  private @Nullable Rule shadowOf(Rule rule, Facts variant) {
    for (String guarantee : variant.guarantees()) {
      for (Earlier earlier : byDemand.getOrDefault(guarantee, List.of())) {
        if (variant.guarantees().containsAll(earlier.demands())
            && appliesWherever(earlier.rule(), rule)) {
          return earlier.rule();
        }
      }
    }
    return null;
  }

  /** Whether every subtarget that has the later rule has the earlier one. */
  private boolean appliesWherever(Rule earlier, Rule later) {
    return earlier.predicates().stream()
        .allMatch(each -> Subtargets.of(job).requirement(later.predicates()).implies(each));
  }

  /** In C++ an action can still return false, and leave the instruction to later rules. */
  private static boolean canDecline(Rule rule) {
    return rule.variants().get(0).actions().stream()
        .anyMatch(action -> action.snippet().source().contains("return"));
  }

  /** {@code types} has only what the match says. */
  static Facts factsOf(Rule rule, Variant variant, TypeCheck types) {
    Map<String, Slot> slots = new LinkedHashMap<>();
    for (Matched instruction : variant.instructions()) {
      for (Slot slot : instruction.operands()) {
        slots.put(slot.path(), slot);
      }
    }
    List<String> demands = new ArrayList<>();
    for (Demand test : Demand.of(rule, variant)) {
      if (test.kind() != Demand.Kind.SAME_TYPE
          || !types.haveOneType(
              Objects.requireNonNull(slots.get(test.path())),
              Objects.requireNonNull(slots.get(test.other())))) {
        demands.add(test.key());
      }
    }
    for (SnippetUse condition : variant.conditions()) {
      demands.add("code " + condition.expand(binding -> "${" + place(variant, binding) + "}"));
    }

    Set<String> guarantees = new LinkedHashSet<>(demands);
    Map<String, List<Slot>> sameValue = new HashMap<>();
    for (Slot slot : slots.values()) {
      OperandType.Fixed type = types.typeOf(slot);
      if (type != null) {
        guarantees.add(new Demand(Demand.Kind.TYPE, slot.path(), "", type.code(), null).key());
      }
      List<Slot> equal = sameValue.computeIfAbsent(slot.first().path(), path -> new ArrayList<>());
      for (Slot other : equal) {
        guarantees.add(Demand.between(Demand.Kind.SAME_VALUE, other, slot).key());
      }
      equal.add(slot);
    }
    return new Facts(demands, guarantees);
  }

  private static String place(Variant variant, Referent binding) {
    if (binding instanceof Slot slot) {
      return slot.path();
    }
    if (binding instanceof Referent.Node instruction) {
      return "@" + variant.instructions().get(instruction.index()).path();
    }
    return binding instanceof Referent.Literal literal
        ? "#" + literal.value()
        : ((Referent.Data) binding).cppType();
  }
}
