package dev.jtablegen.generate.combiner.tree;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.rules.Candidate;
import dev.jtablegen.emit.rules.DecisionTree;
import dev.jtablegen.emit.rules.FitMethods;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.Paths;
import dev.jtablegen.emit.rules.PredicateTests;
import dev.jtablegen.emit.rules.RewriteMethod;
import dev.jtablegen.emit.rules.SnippetMethods;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The class of one combiner: a decision tree, and the rewrites that it leads to. */
final class CombinerClass {
  /** A class file has room for the names of about this many rules and their methods. */
  private static final int MAX_RULES = 3000;

  private final Members members;
  private final SnippetMethods hooks;
  private final PredicateTests gates;
  private final FitMethods ranges;
  private final List<Candidate> candidates = new ArrayList<>();

  CombinerClass(Members members, PredicateTests gates) {
    this.members = members;
    this.hooks = new SnippetMethods(members);
    this.gates = gates;
    this.ranges = new FitMethods(members);
  }

  void write(Combiner combiner) {
    List<Rule> rules = combiner.rules();
    if (rules.size() > MAX_RULES) {
      throw CombinerProblem.COMBINER_LIMIT.thrownAbout(
          combiner.def(), MAX_RULES, "rules for one Java class");
    }
    List<String> numbers = new ArrayList<>();
    rules.forEach(rule -> numbers.add(members.declareRule(rule, numbers.size())));
    for (int i = 0; i < rules.size(); i++) {
      addCandidates(rules.get(i), numbers.get(i));
    }
    DecisionTree.addTo(members, candidates);
    addConstructor(rules);
    members.owner.write(members.job(), combiner.def().location());
  }

  private void addConstructor(List<Rule> rules) {
    CodeBlock.Builder arguments = CodeBlock.builder().add("ir");
    rules.forEach(rule -> arguments.add(",\n$L", JavaText.literal(rule.name())));
    GeneratedMethod constructor =
        members.constructor().doc("A combiner for one program, with every rule enabled.");
    constructor.spec.addStatement("super($L)", arguments.build());
    gates.addTo(constructor);
  }

  private void addCandidates(Rule rule, String number) {
    RewriteMethod rewrite = rule.hasActions() ? null : new RewriteMethod(rule, members);
    for (Variant variant : rule.variants()) {
      Set<String> emptied = new HashSet<>();
      Function<Referent, CodeBlock> spelling =
          binding -> {
            CodeBlock argument = Paths.argument(rule, variant, binding, members);
            return binding instanceof Referent.Data data && emptied.add(data.name())
                ? CodeBlock.of("$L.emptied()", argument)
                : argument;
          };
      List<CodeBlock> guards = new ArrayList<>(List.of(CodeBlock.of("isEnabled($L)", number)));
      guards.addAll(gates.of(rule.gates()));
      variant.conditions().forEach(condition -> guards.add(test(condition, spelling)));
      CodeBlock.Builder firing = CodeBlock.builder();
      if (rewrite != null) {
        firing.addStatement(rewrite.call(variant, spelling));
      } else {
        addActions(variant, spelling, firing);
      }
      firing.addStatement("return noteFiring($L)", number);
      candidates.add(new Candidate(Demand.of(rule, variant), guards, firing.build()));
    }
  }

  private CodeBlock test(SnippetUse condition, Function<Referent, CodeBlock> spelling) {
    return condition
        .snippet()
        .fittedKind()
        .map(Machine.of(members.job()).instructions()::kindOf)
        .filter(kind -> kind.values().isPresent() || kind.plainWidth().isPresent())
        .map(
            kind ->
                ranges.test(
                    kind,
                    CodeBlock.of("ir.number($L)", spelling.apply(condition.arguments().get(0)))))
        .orElseGet(() -> hooks.call(condition, true, spelling));
  }

  /** The first of several actions may change the operands that the others are to get. */
  private void addActions(
      Variant variant, Function<Referent, CodeBlock> spelling, CodeBlock.Builder firing) {
    Set<String> saved = new HashSet<>();
    Function<Referent, CodeBlock> saving =
        binding -> {
          if (variant.actions().size() == 1 || !(binding instanceof Slot slot)) {
            return spelling.apply(binding);
          }
          if (saved.add(slot.path())) {
            firing.addStatement(
                "$T operand$L = $L", members.typeOf(slot), slot.path(), spelling.apply(slot));
          }
          return CodeBlock.of("operand$L", slot.path());
        };
    variant.actions().stream()
        .map(action -> hooks.call(action, false, saving))
        .toList()
        .forEach(firing::addStatement);
  }
}
