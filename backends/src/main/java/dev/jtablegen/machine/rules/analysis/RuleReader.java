package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.BAD_ROOT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.DEFINED_TWICE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MALFORMED_RULE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MISPLACED_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.SUSPICIOUS_SNIPPET;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads one {@code GICombineRule}, and checks that each pattern stands where it may. */
final class RuleReader {
  private final DefRecord def;
  private final RuleLibrary library;
  private final List<Referent.Data> data = new ArrayList<>();
  private final List<Pattern> match = new ArrayList<>();
  private final List<Pattern> apply = new ArrayList<>();

  RuleReader(DefRecord def, RuleLibrary library) {
    this.def = def;
    this.library = library;
  }

  Rule read() {
    WrittenRule written = readAsWritten();
    List<Variant> variants = VariantBuilder.all(written);
    List<Step> replacement =
        written.hasActions() ? List.of() : new ReplacementBuilder(written, variants).build();
    return new Rule(def, needs(replacement), Rule.isMarked(def), data, variants, replacement);
  }

  /** The rule's own predicates, and then those of its new instructions that these do not imply. */
  private List<DefRecord> needs(List<Step> replacement) {
    List<DefRecord> needs = new ArrayList<>(def.getDefs(Subtargets.PREDICATES));
    for (Step step : replacement) {
      if (step instanceof Step.Build build) {
        for (Gate gate : Gate.among(build.mnemonic().instruction().predicates())) {
          List<DefRecord> tested = Gate.among(needs).stream().map(Gate::def).toList();
          if (!Subtargets.of(library.job).requirement(tested).implies(gate.def())) {
            needs.add(gate.def());
          }
        }
      }
    }
    return needs;
  }

  private WrittenRule readAsWritten() {
    String rootName = readDefs();
    readSides();
    PatternList matched = new PatternList(def, match);
    PatternList applied = new PatternList(def, apply);
    Map<String, OperandType> types = new HashMap<>();
    matched.collectTypes(types);
    applied.collectTypes(types);
    WrittenRule rule =
        new WrittenRule(def, rootName, findRoot(matched, rootName), data, matched, applied, types);
    for (Pattern pattern : match) {
      checkInMatch(rule, pattern);
    }
    for (Pattern pattern : apply) {
      checkInApply(rule, pattern);
    }
    if (!data.isEmpty() && !rule.hasActions()) {
      throw misplaced("match data, as no code applies it");
    }
    return rule;
  }

  /** Collects the match data, and returns the name of the root. */
  private String readDefs() {
    Value.Dag defs = def.getDag("Defs");
    if (!Dags.isDef(defs.operator(), "defs")) {
      throw MALFORMED_RULE.thrownAbout(def, "must start with (defs ...)");
    }
    List<String> roots = new ArrayList<>();
    Set<String> dataNames = new HashSet<>();
    for (int i = 0; i < defs.arguments().size(); i++) {
      String name = Dags.nameOf(defs, i);
      DefRecord kind = Dags.instanceOf(defs.arguments().get(i), "GIDefMatchData");
      if (Dags.isDef(defs.arguments().get(i), "root")) {
        roots.add(name);
      } else if (kind == null) {
        throw MALFORMED_RULE.thrownAbout(
            def, "can declare only a root and GIDefMatchData in its defs");
      } else if (dataNames.add(name)) {
        data.add(new Referent.Data(name, kind.getString("Type")));
      } else {
        throw DEFINED_TWICE.thrownAbout(def, name);
      }
    }
    if (roots.size() != 1) {
      throw MALFORMED_RULE.thrownAbout(def, "must declare exactly one root");
    }
    return roots.get(0);
  }

  private void readSides() {
    DagReader reader = new DagReader(def, library);
    Value.Dag first = Differences.sidesOf(def).get(0);
    Value.Dag second = Differences.sidesOf(def).get(1);
    if (Dags.isDef(first.operator(), "match") && Dags.isDef(second.operator(), "apply")) {
      match.addAll(reader.read(first, "match"));
      apply.addAll(reader.read(second, DagReader.APPLY));
    } else if (Dags.isDef(first.operator(), "combine")
        && Dags.isDef(second.operator(), "empty_action")) {
      for (Pattern pattern : reader.read(first, "combine")) {
        (pattern instanceof Pattern.Code ? apply : match).add(pattern);
      }
      if (match.isEmpty() || apply.isEmpty()) {
        throw MALFORMED_RULE.thrownAbout(def, "needs both a pattern and code in its (combine ...)");
      }
    } else {
      throw MALFORMED_RULE.thrownAbout(
          def, "must have (match ...) and then (apply ...), or only (combine ...)");
    }
  }

  private Pattern findRoot(PatternList matched, String name) {
    Pattern named = matched.named(name);
    Pattern root = named == null ? matched.definitionOf(name) : named;
    if (root == null) {
      throw matched.operands.contains(name)
          ? BAD_ROOT.thrownAbout(def, name, "is only an input; name a result or a pattern")
          : BAD_ROOT
              .about(def, name, "is not in its match")
              .suggesting(name, matched.operands)
              .toException();
    }
    if (root instanceof Pattern.Code
        || (root instanceof Pattern.FragmentUse && root.results() == 0)) {
      throw BAD_ROOT.thrownAbout(def, name, "must be an instruction, not a condition");
    }
    return root;
  }

  private void checkInMatch(WrittenRule rule, Pattern pattern) {
    if (pattern instanceof Pattern.ReplaceValue || pattern instanceof Pattern.EraseRoot) {
      throw misplaced(pattern.label() + " in its match");
    }
    if (pattern instanceof Pattern.AnyOpcode && !pattern.name().equals(rule.root().name())) {
      throw misplaced("wip_match_opcode anywhere but at its root");
    }
    if (!pattern.flags().copiedFrom().isEmpty()) {
      throw misplaced("copied flags in its match");
    }
    if (pattern instanceof Pattern.Code code && !code.snippet().source().contains("return")) {
      library.warnings.report(SUSPICIOUS_SNIPPET.about(def, "is a condition, but returns nothing"));
    }
    for (int i = 0; i < pattern.operands().size(); i++) {
      OperandType type = rule.typeOf(pattern.operands().get(i));
      if (type instanceof OperandType.Like) {
        throw misplaced(type + " on a matched operand");
      }
      if (type instanceof OperandType.Pack && i < pattern.operands().size() - 1) {
        throw misplaced("GIVariadic before the last operand of a matched " + pattern.label());
      }
    }
    checkPacks(rule, pattern);
  }

  private void checkInApply(WrittenRule rule, Pattern pattern) {
    if (pattern instanceof Pattern.AnyOpcode || pattern instanceof Pattern.FragmentUse) {
      throw misplaced(pattern.label() + " in its replacement");
    }
    if (pattern instanceof Pattern.Code != rule.hasActions()) {
      throw misplaced("both code and patterns in its replacement");
    }
    if (!rule.hasActions() && rule.root() instanceof Pattern.AnyOpcode) {
      throw misplaced("patterns in its replacement, as it matches only an opcode");
    }
    for (Pattern.Operand operand : pattern.operands()) {
      if (operand.type() instanceof OperandType.Like like
          && rule.types().get(like.operand()) instanceof OperandType.Pack) {
        throw misplaced(like + ", as that stands for several operands");
      }
    }
    checkPacks(rule, pattern);
  }

  private void checkPacks(WrittenRule rule, Pattern pattern) {
    boolean variadic =
        pattern instanceof Pattern.OneOpcode instruction
            && instruction.mnemonic().intrinsic() == null
            && instruction.mnemonic().instruction().isVariadic();
    for (int i = 0; i < pattern.operands().size(); i++) {
      if (rule.typeOf(pattern.operands().get(i)) instanceof OperandType.Pack
          && (!variadic || i < pattern.results())) {
        String place =
            i < pattern.results() ? "a result" : pattern.label() + ", whose operands are fixed";
        throw misplaced("GIVariadic on " + place);
      }
    }
  }

  private DiagnosticException misplaced(String what) {
    return MISPLACED_PATTERN.thrownAbout(def, what);
  }
}
