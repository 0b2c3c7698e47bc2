package dev.jtablegen.generate.selector;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.emit.rules.Candidate;
import dev.jtablegen.emit.rules.DecisionTree;
import dev.jtablegen.emit.rules.HostTypes;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.PredicateTests;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.machine.selection.SelectionProblem;
import dev.jtablegen.machine.selection.SelectionRule;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The class of a selector: a decision tree, and what the base class asks about the target. */
final class SelectorClass {
  /** A class file has 65,535 constants. A field or a long takes two, and a method three. */
  private static final int MOST_CONSTANTS = 60_000;

  private final Job job;
  private final Machine machine;
  private final Members members;
  private final PredicateTests gates;
  private final RuleCode code;

  SelectorClass(Job job, Omissions omissions) {
    this.job = job;
    machine = Machine.of(job);
    String prefix = TargetTypes.prefix(job.records());
    String doc = "Selects the instructions of " + JavaText.comment(machine.target().name()) + ".";
    if (!omissions.leftOut().isEmpty()) {
      doc += " " + omissions.summary() + " {@code -gen-selector} lists them.";
    }
    members = new Members(job, HostTypes.forSelector(job, prefix), prefix + "Selector", doc);
    gates = new PredicateTests(members);
    code = new RuleCode(members);
  }

  void write(List<SelectionRule> rules) {
    Firings firings = new Firings(members, code, rules.size());
    int masks =
        DecisionTree.addTo(members, rules.stream().map(rule -> candidate(rule, firings)).toList());
    addHardwareMode();
    addGenericName();
    members.owner.holder("RuleTexts").table("ROWS", NearMisses.rows(rules, machine));
    members.overriding(TypeName.get(String[].class), "ruleTexts").returns("RuleTexts.ROWS");
    gates.addTo(members.constructor().doc("A selector for one program.").code("super(ir);"));
    TypeSpec selector = members.owner.build();
    int pairs = selector.fieldSpecs().size() + masks;
    if (2 * pairs + 3 * selector.methodSpecs().size() > MOST_CONSTANTS) {
      throw SelectionProblem.TOO_LARGE.thrownAbout(machine.target().def());
    }
    members.owner.write(job);
    if (gates.needsFeatures()) {
      FeatureSetClass.of(job).write(job);
    }
  }

  private Candidate candidate(SelectionRule rule, Firings firings) {
    List<Demand> tests = new ArrayList<>();
    tests.add(Demand.expecting(Demand.Kind.OPCODE, "", rule.opcode()));
    if (rule.intrinsic() != null) {
      tests.add(Demand.expecting(Demand.Kind.INTRINSIC, "", rule.intrinsic()));
    }
    tests.addAll(rule.tests());
    List<CodeBlock> guards = new ArrayList<>();
    List<Integer> modes = rule.pattern().modes();
    if (modes.size() < machine.modes().count()) {
      String any = modes.stream().map(it -> "mode == " + it).collect(Collectors.joining(" || "));
      guards.add(CodeBlock.of(modes.size() == 1 ? "$L" : "($L)", any));
    }
    guards.addAll(gates.of(Gate.among(rule.pattern().requirement().predicates())));
    rule.guards().forEach(guard -> guards.add(code.guard(guard)));
    return new Candidate(tests, guards, firings.of(rule));
  }

  private void addHardwareMode() {
    GeneratedMethod method = members.overriding(TypeName.INT, "hardwareMode");
    HwModes modes = machine.modes();
    for (int mode = 1; mode < modes.count(); mode++) {
      List<CodeBlock> tests = gates.of(Gate.among(modes.predicates(mode)));
      if (!tests.isEmpty()) {
        method
            .bind("tests", CodeBlock.join(tests, " && "))
            .returnsIf("${tests}", Integer.toString(mode));
      }
    }
    method.returns(Integer.toString(HwModes.DEFAULT));
  }

  private void addGenericName() {
    CodeBlock.Builder cases = CodeBlock.builder();
    for (DefRecord opcode : machine.selections().genericOpcodes()) {
      cases.add(
          "  case $L -> $L;\n",
          machine.opcodes().opcodeOf(opcode),
          JavaText.literal(opcode.name()));
    }
    members
        .overriding(TypeName.get(String.class), "genericName", "opcode")
        .bind("cases", cases.build())
        .returns(cases.isEmpty() ? "null" : "switch (opcode) {\n${cases}  default -> null;\n}");
  }
}
