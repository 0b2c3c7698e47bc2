package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.BAD_REPLACEMENT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.CYCLIC_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MISSING_TYPE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.OPERAND_KIND;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.UNCONNECTED_PATTERN;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Orders and types the patterns that replace a rule's root. */
final class ReplacementBuilder {
  private final WrittenRule rule;
  private final List<Variant> variants;
  private final DefRecord def;
  private final TypeInference inference;
  private final List<Step> steps = new ArrayList<>();
  private final Set<String> entered = new HashSet<>();
  private final Set<String> done = new HashSet<>();

  ReplacementBuilder(WrittenRule rule, List<Variant> variants) {
    this.variants = variants;
    this.rule = rule;
    this.def = rule.def();
    this.inference = new TypeInference(rule);
  }

  List<Step> build() {
    List<Pattern> patterns = rule.apply().patterns;
    for (Pattern pattern : patterns) {
      if (pattern instanceof Pattern.EraseRoot) {
        if (patterns.size() > 1 || rule.root().results() > 0) {
          throw badReplacement(
              "can use GIEraseRoot only on its own, and on a root without results");
        }
        return List.of();
      }
      for (Pattern.Operand operand : pattern.operands()) {
        if (operand.type() instanceof OperandType.Like like) {
          expectMatched(like.operand());
        }
      }
      for (int i = 0; i < pattern.results(); i++) {
        checkDefinition(pattern, pattern.operands().get(i).name());
      }
    }
    for (Pattern root : roots()) {
      add(root);
    }
    for (Pattern pattern : patterns) {
      if (pattern instanceof Pattern.ReplaceValue) {
        add(pattern);
      }
    }
    for (Pattern pattern : patterns) {
      if (!done.contains(pattern.name())) {
        throw UNCONNECTED_PATTERN.thrownAbout(def, "new " + pattern.label());
      }
    }
    return steps;
  }

  private void expectMatched(String operand) {
    for (Variant variant : variants) {
      if (!variant.values().containsKey(operand)) {
        throw VariantBuilder.unknown(def, operand, variant.values().keySet());
      }
    }
  }

  private void checkDefinition(Pattern pattern, String name) {
    Pattern matched = rule.match().definitionOf(name);
    boolean ofRoot = matched != null && matched.name().equals(rule.root().name());
    if (!ofRoot
        && (pattern instanceof Pattern.ReplaceValue || rule.match().operands.contains(name))) {
      throw badReplacement("replaces '$" + name + "', which is not a result of the root");
    }
  }

  /** The patterns that take over the root's results or, if it has none, its name. */
  private List<Pattern> roots() {
    Pattern root = rule.root();
    Pattern namesake = rule.apply().named(rule.rootName());
    if (root.results() == 0) {
      if (namesake == null) {
        throw badReplacement(
            "must erase the root, or have a pattern named '$"
                + rule.rootName()
                + "' to take its place");
      }
      return List.of(namesake);
    }
    List<Pattern> roots = new ArrayList<>();
    boolean namesakeIsRoot = namesake == null;
    for (Variant variant : variants) {
      for (Slot result : variant.root().operands().subList(0, variant.root().results())) {
        Pattern definition = rule.apply().definitionOf(result.name());
        if (definition == null) {
          throw badReplacement("must define '$" + result.name() + "', a result of the root");
        }
        roots.add(definition);
        namesakeIsRoot |= definition.name().equals(rule.rootName());
      }
    }
    if (!namesakeIsRoot) {
      throw badReplacement(
          "names a pattern '$" + rule.rootName() + "' that defines none of the root's results");
    }
    return roots;
  }

  private void add(Pattern pattern) {
    if (!entered.add(pattern.name())) {
      return;
    }
    List<Pattern.Operand> operands = pattern.operands();
    for (Pattern.Operand input : operands.subList(pattern.results(), operands.size())) {
      if (input.isNamed()) {
        addDefinitionOf(input);
      }
    }
    steps.add(
        pattern instanceof Pattern.OneOpcode instruction
            ? instruction(instruction)
            : new Step.Replace(operands.get(0).name(), operands.get(1).name()));
    done.add(pattern.name());
  }

  private void addDefinitionOf(Pattern.Operand input) {
    if (input.constant() != null) {
      throw badReplacement("cannot name a new constant, as it does with '$" + input.name() + "'");
    }
    Pattern definition = rule.apply().definitionOf(input.name());
    if (definition == null) {
      expectMatched(input.name());
      return;
    }
    add(definition);
    if (!done.contains(definition.name())) {
      throw CYCLIC_PATTERN.thrownAbout(def, input.name(), "replacement");
    }
  }

  private Step instruction(Pattern.OneOpcode pattern) {
    for (String source : pattern.flags().copiedFrom()) {
      for (Variant variant : variants) {
        if (!variant.named().containsKey(source)) {
          throw badReplacement(
              "copies flags from '$" + source + "', which does not name a matched instruction");
        }
      }
    }
    List<Step.Result> results = new ArrayList<>();
    List<Step.Input> inputs = new ArrayList<>();
    for (int i = 0; i < pattern.operands().size(); i++) {
      if (i < pattern.results()) {
        results.add(result(pattern.operands().get(i).name()));
      } else {
        inputs.add(input(pattern, i));
      }
    }
    return new Step.Build(pattern.mnemonic(), results, inputs, pattern.flags());
  }

  private Step.Result result(String name) {
    if (rule.match().operands.contains(name)) {
      return new Step.Result(name, new OperandType.Like(name));
    }
    OperandType stated = rule.types().get(name);
    OperandType type = stated == null ? inference.ofName(name) : stated;
    if (type == null) {
      throw MISSING_TYPE.thrownAbout(def, "the new value '$" + name + "'");
    }
    return new Step.Result(name, type);
  }

  private Step.Input input(Pattern.OneOpcode pattern, int index) {
    Pattern.Operand operand = pattern.operands().get(index);
    Long value = operand.constant();
    Held held = pattern.placeAt(index).held();
    if (value == null) {
      if (held != null) {
        checkHeld(pattern, held, operand.name());
      }
      return new Step.Named(operand.name());
    }
    boolean makesConstant = pattern.label().equals(GenericOpcodes.CONSTANT);
    OperandType type = operand.type();
    if (held != null && !makesConstant) {
      if (type != null) {
        throw OPERAND_KIND.thrownAbout(
            def, pattern.label(), held, "a type makes " + value + " a value");
      }
    } else if (type == null) {
      type = inference.ofConstant(pattern, index);
      if (type == null && makesConstant) {
        throw MISSING_TYPE.thrownAbout(def, "the number in its G_CONSTANT");
      }
      if (type == null && pattern.mnemonic().intrinsic() != null) {
        throw MISSING_TYPE.thrownAbout(
            def, "the constant " + value + " of its new " + pattern.label());
      }
    }
    return type == null || makesConstant
        ? new Step.Immediate(value, type, held, pattern.placeAt(index).isValue())
        : new Step.Constant(value, type);
  }

  /** Checks that a name which is put where an operand is held stands for the same sort of thing. */
  private void checkHeld(Pattern.OneOpcode pattern, Held wanted, String name) {
    for (Variant variant : variants) {
      Slot slot = variant.values().get(name);
      Held given = slot == null ? null : slot.held();
      if (given == null ? slot == null || slot.isValue() : given != wanted) {
        throw OPERAND_KIND.thrownAbout(
            def,
            pattern.label(),
            wanted,
            "'$" + name + "' is " + (given == null ? "a value" : given));
      }
    }
  }

  private DiagnosticException badReplacement(String what) {
    return BAD_REPLACEMENT.thrownAbout(def, what);
  }
}
