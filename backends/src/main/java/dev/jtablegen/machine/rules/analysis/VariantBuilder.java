package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.COMBINER_LIMIT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.CYCLIC_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.DEFINED_TWICE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.UNCONNECTED_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.UNKNOWN_OPERAND;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Snippet;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Spells out one choice of a rule's fragments, and walks the graph that results from its root.
 *
 * <p>Instructions are numbered as the walk enters them, so each comes after the operand that leads
 * to it. The first operand of a name binds it, and later ones repeat that. A walk that comes back
 * to an instruction before it has left it has found a cycle; one that misses an instruction, an
 * island.
 */
final class VariantBuilder {
  private static final int MAX_VARIANTS = 4096;

  /** An instruction pattern in its scope. */
  private static final class Node {
    final Pattern.OneOpcode pattern;
    final MatchScope scope;
    boolean entered;
    boolean left;

    Node(Pattern.OneOpcode pattern, MatchScope scope) {
      this.pattern = pattern;
      this.scope = scope;
    }
  }

  private final WrittenRule rule;
  private final MatchScope ruleScope;
  private final Map<String, MatchScope> fragments = new HashMap<>();
  private final List<String> choices = new ArrayList<>();
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Node> definitions = new HashMap<>();

  private final List<Matched> instructions = new ArrayList<>();
  private final Map<String, Slot> values = new HashMap<>();
  private final Map<String, Integer> named = new HashMap<>();
  private final Map<String, Referent> bindings = new HashMap<>();
  private final List<MatchScope> walkedFragments = new ArrayList<>();

  /** Every variant of a rule. The first fragment's choice changes slowest. */
  static List<Variant> all(WrittenRule rule) {
    List<Pattern.FragmentUse> uses = new ArrayList<>();
    long stated = rule.def().getLong("MaxPermutations");
    long limit = stated > 0 ? Math.min(stated, MAX_VARIANTS) : MAX_VARIANTS;
    long count = 1;
    for (Pattern pattern : rule.match().patterns) {
      if (pattern instanceof Pattern.FragmentUse use) {
        uses.add(use);
        count *= use.fragment().alternatives().size();
        if (count > limit) {
          throw COMBINER_LIMIT.thrownAbout(
              rule.def(),
              limit,
              "combinations of alternatives"
                  + (limit < MAX_VARIANTS ? "; raise its MaxPermutations" : ""));
        }
      }
    }
    List<Variant> variants = new ArrayList<>();
    for (int choice = 0; choice < count; choice++) {
      if (rule.root() instanceof Pattern.AnyOpcode any) {
        for (Mnemonic mnemonic : any.mnemonics()) {
          variants.add(new VariantBuilder(rule, uses, choice).fromOpcode(mnemonic));
        }
      } else {
        variants.add(new VariantBuilder(rule, uses, choice).fromRoot());
      }
    }
    return variants;
  }

  private VariantBuilder(WrittenRule rule, List<Pattern.FragmentUse> uses, int choice) {
    this.rule = rule;
    this.ruleScope = new MatchScope(rule, null, rule.match(), rule.types());
    addNodes(ruleScope);
    int rest = choice;
    for (int i = uses.size() - 1; i >= 0; i--) {
      Pattern.FragmentUse use = uses.get(i);
      int alternatives = use.fragment().alternatives().size();
      CombineFragment.Alternative chosen = use.fragment().alternatives().get(rest % alternatives);
      MatchScope scope = new MatchScope(rule, use, chosen.patterns(), chosen.types());
      choices.add(use.name() + "[" + rest % alternatives + "]");
      fragments.put(use.name(), scope);
      addNodes(scope);
      rest /= alternatives;
    }
    Collections.sort(choices);
    if (nodes.size() > DagReader.MAX_PATTERNS) {
      throw COMBINER_LIMIT.thrownAbout(rule.def(), DagReader.MAX_PATTERNS, "patterns");
    }
  }

  private void addNodes(MatchScope scope) {
    for (Pattern pattern : scope.patterns().patterns) {
      if (pattern instanceof Pattern.OneOpcode instruction) {
        Node node = new Node(instruction, scope);
        nodes.put(scope.qualify(pattern.name()), node);
        for (int i = 0; i < pattern.results(); i++) {
          definitions.put(scope.qualify(pattern.operands().get(i).name()), node);
        }
      }
    }
  }

  private Variant fromOpcode(Mnemonic mnemonic) {
    nameInstruction(rule.root().name(), 0);
    instructions.add(new Matched(0, "", mnemonic, true, Flags.NONE, List.of(), 0));
    return finish();
  }

  private Variant fromRoot() {
    Node root =
        rule.root() instanceof Pattern.FragmentUse use
            ? definitions.get(use.root().name())
            : nodes.get(rule.root().name());
    walk(Objects.requireNonNull(root), "");
    return finish();
  }

  private void walk(Node node, String path) {
    int index = instructions.size();
    node.entered = true;
    Pattern.FragmentUse use = node.scope.rootedAt(node.pattern);
    if (use != null) {
      nameInstruction(use.name(), index);
    }
    nameInstruction(node.scope.qualify(node.pattern.name()), index);
    List<Slot> operands = new ArrayList<>();
    Pattern.OneOpcode pattern = node.pattern;
    instructions.add(
        new Matched(
            index, path, pattern.mnemonic(), false, pattern.flags(), operands, pattern.results()));
    for (int i = 0; i < pattern.operands().size(); i++) {
      operands.add(visit(node, index, i, path.isEmpty() ? Integer.toString(i) : path + "_" + i));
    }
    node.left = true;
    if (use != null) {
      walkedFragments.add(node.scope);
    }
  }

  private Slot visit(Node node, int instruction, int index, String path) {
    Pattern.Operand written = node.pattern.operands().get(index);
    Pattern.Operand operand = node.scope.resolve(written);
    String name = operand.name();
    boolean isResult = index < node.pattern.results();
    Slot first = values.get(name);
    Node definition = isResult ? null : definitions.get(name);
    if (definition != null && operand.constant() != null) {
      throw DEFINED_TWICE.thrownAbout(node.scope.owner(), written.name());
    }
    if (definition != null && definition.entered && !definition.left) {
      throw CYCLIC_PATTERN.thrownAbout(rule.def(), name, "match");
    }
    if (first != null && operand.type() instanceof OperandType.Pack) {
      throw DEFINED_TWICE.thrownAbout(rule.def(), name);
    }
    Held held = node.pattern.placeAt(index).held();
    Slot.Constant constant =
        operand.constant() == null ? null : new Slot.Constant(operand.constant(), held != null);
    int leadsTo = definition == null || definition.entered ? -1 : instructions.size();
    Slot slot =
        new Slot(
            instruction,
            index,
            isResult || node.pattern.mnemonic().intrinsic() == null ? index : index + 1,
            path,
            name,
            isResult,
            held,
            isResult || leadsTo >= 0 || node.pattern.placeAt(index).isValue(),
            first,
            constant,
            operand.type(),
            node.scope.parameterType(written),
            leadsTo);
    if (first == null && operand.isNamed()) {
      values.put(name, slot);
      bindings.putIfAbsent(name, slot);
    }
    if (definition != null && !definition.entered) {
      walk(definition, path);
    }
    return slot;
  }

  private void nameInstruction(String name, int index) {
    named.put(name, index);
    bindings.putIfAbsent(name, new Referent.Node(index));
  }

  private Variant finish() {
    for (Node node : nodes.values()) {
      if (!node.entered) {
        throw UNCONNECTED_PATTERN.thrownAbout(node.scope.owner(), node.pattern.label());
      }
    }
    List<SnippetUse> conditions = new ArrayList<>();
    for (MatchScope fragment : walkedFragments) {
      addCalls(fragment, fragment.patterns(), conditions);
    }
    for (Pattern pattern : rule.match().patterns) {
      if (pattern instanceof Pattern.FragmentUse use) {
        checkArgumentsAreBound(use);
        MatchScope fragment = Objects.requireNonNull(fragments.get(use.name()));
        if (use.results() == 0) {
          addCalls(fragment, fragment.patterns(), conditions);
        }
      } else if (pattern instanceof Pattern.Code code && !rule.hasActions()) {
        conditions.add(call(ruleScope, code.snippet()));
      }
    }
    // A rule's own conditions share match data with its actions, so they run just before them.
    List<SnippetUse> actions = new ArrayList<>();
    if (rule.hasActions()) {
      for (Referent.Data data : rule.data()) {
        bindings.putIfAbsent(data.name(), data);
      }
      addCalls(ruleScope, rule.match(), conditions);
      addCalls(ruleScope, rule.apply(), actions);
    }
    return new Variant(choices, instructions, values, named, conditions, actions);
  }

  private void checkArgumentsAreBound(Pattern.FragmentUse use) {
    for (Pattern.Operand argument : use.operands()) {
      if (argument.isNamed() && !bindings.containsKey(argument.name())) {
        throw unknown(rule.def(), argument.name(), bindings.keySet());
      }
    }
  }

  private void addCalls(MatchScope scope, PatternList patterns, List<SnippetUse> calls) {
    for (Pattern pattern : patterns.patterns) {
      if (pattern instanceof Pattern.Code code) {
        calls.add(call(scope, code.snippet()));
      }
    }
  }

  private SnippetUse call(MatchScope scope, Snippet snippet) {
    List<Referent> arguments = new ArrayList<>();
    for (String name : snippet.references()) {
      Pattern.Operand passed = scope.argument(name);
      Referent binding =
          passed != null && passed.constant() != null
              ? new Referent.Literal(passed.constant())
              : bindings.get(scope.qualify(name));
      if (binding == null) {
        throw unknown(
            scope.owner(),
            name,
            scope.use() == null ? bindings.keySet() : scope.patterns().operands);
      }
      arguments.add(binding);
    }
    return new SnippetUse(snippet, arguments);
  }

  static DiagnosticException unknown(DefRecord owner, String name, Set<String> known) {
    return UNKNOWN_OPERAND.about(owner, name).suggesting(name, known).toException();
  }
}
