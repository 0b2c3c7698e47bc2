package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.rules.Binding;
import dev.jtablegen.machine.rules.Call;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Test;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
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
final class Shadowing {
  /** What is known of one variant, as keys that mean the same in every rule. */
  record Facts(List<String> demands, Set<String> guarantees) {}

  private record Earlier(Rule rule, List<String> demands) {}

  /** Each earlier variant, under the demand of its own that fewest others had when it came. */
  private final Map<String, List<Earlier>> byDemand = new HashMap<>();

  private final Job job;

  Shadowing(Job job) {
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
    for (DefRecord predicate : earlier.predicates()) {
      if (!Subtargets.of(job).requirement(later.predicates()).implies(predicate)) {
        return false;
      }
    }
    return true;
  }

  /** In C++ an action can still return false, and leave the instruction to later rules. */
  private static boolean canDecline(Rule rule) {
    for (Call action : rule.variants().get(0).actions()) {
      if (action.snippet().source().contains("return")) {
        return true;
      }
    }
    return false;
  }

  static Facts factsOf(Rule rule, Variant variant) {
    TypeCheck types = new TypeCheck(variant);
    Map<String, Slot> slots = new LinkedHashMap<>();
    for (Matched instruction : variant.instructions()) {
      for (Slot slot : instruction.operands()) {
        slots.put(slot.path(), slot);
      }
    }
    List<String> demands = new ArrayList<>();
    for (Test test : Test.of(rule, variant)) {
      if (test.kind() != Test.Kind.SAME_TYPE
          || !types.haveOneType(
              Objects.requireNonNull(slots.get(test.path())),
              Objects.requireNonNull(slots.get(test.other())))) {
        demands.add(test.key());
      }
    }
    for (Call condition : variant.conditions()) {
      demands.add("code " + condition.expand(binding -> "${" + place(variant, binding) + "}"));
    }

    Set<String> guarantees = new LinkedHashSet<>(demands);
    Map<String, List<Slot>> sameValue = new HashMap<>();
    for (Slot slot : slots.values()) {
      OperandType.Fixed type = types.typeOf(slot);
      if (type != null) {
        guarantees.add(new Test(Test.Kind.TYPE, slot.path(), "", type.code(), null).key());
      }
      List<Slot> equal = sameValue.computeIfAbsent(slot.first().path(), path -> new ArrayList<>());
      for (Slot other : equal) {
        guarantees.add(Test.between(Test.Kind.SAME_VALUE, other, slot).key());
      }
      equal.add(slot);
    }
    return new Facts(demands, guarantees);
  }

  private static String place(Variant variant, Binding binding) {
    if (binding instanceof Slot slot) {
      return slot.path();
    }
    if (binding instanceof Binding.Instruction instruction) {
      return "@" + variant.instructions().get(instruction.index()).path();
    }
    return binding instanceof Binding.Literal literal
        ? "#" + literal.value()
        : ((Binding.Data) binding).cppType();
  }
}
