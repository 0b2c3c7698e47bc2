package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds whether a variant is sure to match an instruction that its own replacement builds.
 *
 * <p>It applies the rule to the least that its match guarantees, and matches the result again. What
 * is not known counts as a mismatch, so it may miss a loop but reports none that is not there.
 */
final class SelfRewrite {
  /** An operand after the rewrite, with what is known of it. */
  private static final class Term {
    Slot.@Nullable Constant constant;
    OperandType.@Nullable Fixed type;
    @Nullable Node definition;
    boolean isPack;
  }

  /** An instruction after the rewrite. */
  private record Node(
      Mnemonic mnemonic, List<Term> operands, List<DefRecord> set, Predicate<DefRecord> isClear) {}

  private final Variant variant;
  private final TypeCheck types;
  private final Map<String, Term> terms = new HashMap<>();

  private SelfRewrite(Variant variant, TypeCheck types) {
    this.variant = variant;
    this.types = types;
  }

  static boolean loops(Rule rule, Variant variant, TypeCheck types) {
    SelfRewrite after = new SelfRewrite(variant, types);
    for (Matched matched : variant.instructions()) {
      after.keep(matched);
    }
    // GIReplaceReg asks more of the types than a pattern shows.
    if (!rule.replacement().stream().allMatch(Step.Build.class::isInstance)) {
      return false;
    }
    for (Step step : rule.replacement()) {
      Map<String, Term> bound = new HashMap<>();
      if (after.matches(variant.root(), after.build((Step.Build) step), bound)
          && after.conditionsStillHold(bound)) {
        return true;
      }
    }
    return false;
  }

  private void keep(Matched matched) {
    List<Term> operands = new ArrayList<>();
    Node node =
        new Node(
            matched.mnemonic(), operands, matched.flags().set(), matched.flags().clear()::contains);
    for (Slot slot : matched.operands()) {
      Term term = termOf(slot);
      term.constant = slot.constant() == null ? term.constant : slot.constant();
      term.type = types.typeOf(slot);
      term.isPack = slot.type() instanceof OperandType.Pack;
      term.definition = slot.isResult() ? node : term.definition;
      operands.add(term);
    }
  }

  private Node build(Step.Build build) {
    Flags flags = build.flags();
    List<DefRecord> set = new ArrayList<>(flags.set());
    for (String source : flags.copiedFrom()) {
      set.addAll(variant.instruction(source).flags().set());
    }
    set.removeAll(flags.clear());
    List<Term> operands = new ArrayList<>();
    Node node = new Node(build.mnemonic(), operands, set, flag -> isClear(flags, flag));
    for (Step.Result result : build.results()) {
      Term term = termOf(result.name());
      term.type = types.typeOf(result.type());
      term.definition = node;
      operands.add(term);
    }
    for (Step.Input input : build.inputs()) {
      Term term = input instanceof Step.Named named ? termOf(named.name()) : new Term();
      if (input instanceof Step.Constant constant) {
        term.constant = new Slot.Constant(constant.value(), false);
        term.type = types.typeOf(constant.type());
      } else if (input instanceof Step.Immediate immediate) {
        term.constant = new Slot.Constant(immediate.value(), true);
      }
      operands.add(term);
    }
    return node;
  }

  private boolean isClear(Flags flags, DefRecord flag) {
    boolean neverSet = !flags.set().contains(flag);
    for (String source : flags.copiedFrom()) {
      neverSet &= variant.instruction(source).flags().clear().contains(flag);
    }
    return neverSet || flags.clear().contains(flag);
  }

  private boolean matches(Matched pattern, @Nullable Node node, Map<String, Term> bound) {
    if (node == null
        || !pattern.mnemonic().def().equals(node.mnemonic().def())
        || pattern.operands().size() != node.operands().size()
        || !node.set().containsAll(pattern.flags().set())
        || !pattern.flags().clear().stream().allMatch(node.isClear())) {
      return false;
    }
    return pattern.operands().stream()
        .allMatch(slot -> matches(slot, node.operands().get(slot.index()), bound));
  }

  private boolean matches(Slot slot, Term term, Map<String, Term> bound) {
    Term earlier = bound.putIfAbsent(slot.first().path(), term);
    Slot.Constant wanted = slot.constant();
    OperandType.Fixed type = types.typeOf(slot);
    return (earlier == null || earlier.equals(term))
        && term.isPack == slot.type() instanceof OperandType.Pack
        && (wanted == null
            || (term.constant != null
                && term.constant.value() == wanted.value()
                && term.constant.isImmediate() == wanted.isImmediate()))
        && (type == null || type.isLike(term.type))
        && (slot.definition() < 0
            || matches(variant.instructions().get(slot.definition()), term.definition, bound));
  }

  /** A condition is known to hold only of the very operands that it held of. */
  private boolean conditionsStillHold(Map<String, Term> bound) {
    for (SnippetUse condition : variant.conditions()) {
      if (condition.arguments().isEmpty()) {
        return false;
      }
      for (Referent argument : condition.arguments()) {
        if (argument instanceof Referent.Node
            || (argument instanceof Slot slot && !termOf(slot).equals(bound.get(slot.path())))) {
          return false;
        }
      }
    }
    return true;
  }

  private Term termOf(Slot slot) {
    return terms.computeIfAbsent(slot.first().path(), path -> new Term());
  }

  private Term termOf(String name) {
    return terms.computeIfAbsent(variant.identityOf(name), key -> new Term());
  }
}
