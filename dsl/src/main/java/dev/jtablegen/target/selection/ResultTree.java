package dev.jtablegen.target.selection;

import static dev.jtablegen.Td.arg;
import static dev.jtablegen.Td.def;

import dev.jtablegen.Dag;
import dev.jtablegen.Expressible;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.rules.KindTests;
import dev.jtablegen.target.rules.OperandSlot;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import dev.jtablegen.target.selection.RuleBindings.Binding;
import dev.jtablegen.target.selection.RuleBindings.Sort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The replacement of a rule, as the result of a {@code Pat}: a tree under its last instruction.
 * Writing it tells each constant what it must fit.
 */
final class ResultTree {
  /** An instruction whose operand is written out again for each use can double at each level. */
  private static final int MOST_INSTRUCTIONS = 200;

  /** The predicates of the instructions. */
  final Set<DefRecord> predicates = new LinkedHashSet<>();

  /** The registers that the last instruction writes, each named after its operand. */
  final List<Object> fixedResults = new ArrayList<>();

  private final Scope td;
  private final Mistakes mistakes;
  private final RuleBindings bindings;
  private final Map<Variable, Dag> built = new HashMap<>();
  private final Map<Variable, Integer> sizes = new HashMap<>();
  private final Set<Variable> unused = new HashSet<>();

  ResultTree(Scope td, RuleBindings bindings) {
    this.td = td;
    this.mistakes = new Mistakes(td);
    this.bindings = bindings;
  }

  /** Tells each parameter which operands receive it. That comes first, as types follow from it. */
  void noteReceivers(List<Pattern> replacement) {
    for (Pattern pattern : replacement) {
      List<OperandSlot> places = placesOf(pattern);
      for (int i = 0; i < places.size(); i++) {
        Use use = pattern.operands.get(i);
        bindings.of(use);
        Variable source = NumberFormula.of(use, mistakes).constant();
        if (source != null) {
          bindings.of(source).receivers.add(places.get(i));
        }
      }
    }
  }

  Dag write(List<Pattern> replacement, List<Use> results) {
    if (replacement.isEmpty()) {
      throw mistakes.of("it must apply instructions");
    }
    for (Pattern pattern : replacement.subList(0, replacement.size() - 1)) {
      Dag tree = instruction(pattern, false);
      if (OperandSlot.resultsOf(PatRecords.defOf(td, pattern.operation)).isEmpty()) {
        throw mistakes.of("only its last instruction can be without a result");
      }
      Use result = pattern.operands.get(0);
      String type = bindings.of(result).statedType;
      if (bindings.of(result).sort != null
          || built.put(result.variable(), type == null ? tree : def(type).of(tree)) != null) {
        throw mistakes.of("each new value needs a parameter of its own");
      }
      unused.add(result.variable());
    }
    Pattern last = replacement.get(replacement.size() - 1);
    Dag tree = instruction(last, true);
    for (int i = 0; i < results.size(); i++) {
      if (i >= last.operands.size()
          || !last.operands.get(i).variable().equals(results.get(i).variable())) {
        throw mistakes.of("its last instruction must have the results of the root, in order");
      }
    }
    if (!unused.isEmpty()) {
      throw mistakes.of("the first result of each instruction must be an input of a later one");
    }
    return tree;
  }

  private List<OperandSlot> placesOf(Pattern pattern) {
    DefRecord def = PatRecords.defOf(td, pattern.operation);
    if (!def.isSubclassOf("Instruction")
        || (def.isSubclassOf("GenericInstruction") && pattern.operation != Generic.COPY)) {
      throw mistakes.of("it can build only the target's instructions and COPY, not " + def.name());
    } else if (pattern.eitherOrder || !pattern.set.isEmpty() || !pattern.flagSources.isEmpty()) {
      throw mistakes.of("a new instruction has neither flags nor a second order");
    }
    List<OperandSlot> places = OperandSlot.allOf(def);
    if (places.size() != pattern.operands.size()) {
      throw mistakes.of(
          "%s has the operands %s, but is given %d"
              .formatted(
                  def.name(),
                  places.stream().map(OperandSlot::name).toList(),
                  pattern.operands.size()));
    }
    return places;
  }

  private Dag instruction(Pattern pattern, boolean isLast) {
    DefRecord def = PatRecords.defOf(td, pattern.operation);
    predicates.addAll(def.getDefs("Predicates"));
    List<OperandSlot> places = OperandSlot.allOf(def);
    int results = OperandSlot.resultsOf(def).size();
    int size = 1;
    List<Object> children = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      Use use = pattern.operands.get(i);
      if (i >= results) {
        children.add(input(use, def, places.get(i)));
        size += sizes.getOrDefault(use.variable(), 0);
      } else if (isLast && use.variable().constant instanceof Expressible register) {
        fixedResults.add(def(PatRecords.defOf(td, register).name()).as(places.get(i).name()));
      } else if (use.number() != null || use.variable().constant != null) {
        throw mistakes.of(
            "the result '%s' must be a parameter, or in the last instruction a register"
                .formatted(places.get(i).name()));
      }
    }
    if (size > MOST_INSTRUCTIONS) {
      throw mistakes.of("as a tree, it has more than " + MOST_INSTRUCTIONS + " instructions");
    } else if (results > 0) {
      sizes.put(pattern.operands.get(0).variable(), size);
    }
    return def(def.name()).of(children.toArray());
  }

  private Object input(Use use, DefRecord instruction, OperandSlot place) {
    Variable variable = use.variable();
    if (use.number() != null) {
      return use.number();
    } else if (variable.constant instanceof String name) {
      List<String> names =
          place.kind().has("ValueNames") ? place.kind().getStrings("ValueNames") : List.of();
      if (!names.contains(name)) {
        throw mistakes.of("'" + place.name() + "' has no value called '" + name + "'");
      }
      return place.kind().getLongs("NamedValues").get(names.indexOf(name));
    } else if (variable.constant != null) {
      return variable.constant;
    } else if (built.containsKey(variable)) {
      unused.remove(variable);
      return built.get(variable);
    }
    NumberFormula number = NumberFormula.of(use, mistakes);
    Variable source = number.constant();
    Binding binding = source == null ? null : bindings.of(source);
    if (source == null || binding == null || binding.sort == null) {
      throw mistakes.of(
          "'%s' of %s gets what neither the match nor an earlier instruction gives"
              .formatted(place.name(), instruction.name()));
    } else if (binding.sort.isNumber() != place.isNumber()
        || !(number.isItself() || place.isNumber())) {
      throw mistakes.of(
          "'%s' of %s takes %s"
              .formatted(
                  place.name(),
                  instruction.name(),
                  place.isNumber() ? "a number; match one with constant(...)" : "no number"));
    }
    String name = bindings.nameOf(source);
    if (binding.sort == Sort.VALUE) {
      return arg(name);
    }
    Object matched = def(binding.sort.node).as(name);
    if (binding.sort == Sort.FRAME_INDEX) {
      return def("iPTR").of(new NumberRecords(td).frameIndex().of(arg(name)));
    } else if (binding.sort == Sort.BLOCK) {
      return matched;
    }
    NumberRecords.Fit fit = new NumberRecords.Fit(number, place.kind());
    if (KindTests.hasRange(place.kind()) && !binding.tests.fits().contains(fit)) {
      binding.tests.fits().add(fit);
    }
    String type = place.types().get(0);
    if (number.isItself() && binding.likelyType().orElseThrow().equals(type)) {
      return matched;
    }
    String wanted = instruction.name() + "_" + place.name();
    return new NumberRecords(td).transform(binding.sort.node, number, type, wanted).of(matched);
  }
}
