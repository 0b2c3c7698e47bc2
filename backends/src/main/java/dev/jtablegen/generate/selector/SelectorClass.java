package dev.jtablegen.generate.selector;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaMembers;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.emit.rules.Candidate;
import dev.jtablegen.emit.rules.DecisionTree;
import dev.jtablegen.emit.rules.FitMethods;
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

/**
 * The class of a selector. Members are made when code first names them, so the class is put
 * together after all its methods.
 */
final class SelectorClass {
  /** A class file has 65,535 constants. A field or a long takes two, and a method three. */
  private static final int MOST_CONSTANTS = 60_000;

  private final Job job;
  private final Machine machine;
  private final String prefix;
  private final Members members;
  private final PredicateTests gates;
  private final SelectorHooks hooks;
  private final FitMethods ranges;
  private final RuleCode code;

  SelectorClass(Job job) {
    this.job = job;
    machine = Machine.of(job);
    prefix = TargetTypes.prefix(job.records());
    members = new Members(job, HostTypes.forSelector(job, prefix));
    gates = new PredicateTests(members);
    hooks = new SelectorHooks(members);
    ranges = new FitMethods(members);
    code = new RuleCode(members, hooks, ranges);
  }

  void write(List<SelectionRule> rules, Omissions omissions) {
    Firings firings = new Firings(members, code, rules.size());
    DecisionTree tree =
        new DecisionTree(rules.stream().map(rule -> candidate(rule, firings)).toList(), members);
    MethodSpec mode = hardwareMode();
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc("A selector for one program.\n")
            .addModifiers(PUBLIC)
            .addParameter(members.irType(), "ir")
            .addStatement("super(ir)");
    gates.addTo(constructor);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(prefix + "Selector")
            .addJavadoc(
                "Selects the instructions of $L.", JavaText.comment(machine.target().name()))
            .addJavadoc(
                omissions.leftOut().isEmpty()
                    ? ""
                    : " " + omissions.summary() + " {@code -gen-selector} lists them.")
            .addJavadoc("\n\n@param <I> an instruction\n@param <V> an operand\n")
            .addModifiers(PUBLIC)
            .addTypeVariables(List.of(Members.INSTRUCTION, Members.VALUE))
            .superclass(members.driverType())
            .addFields(members.fields())
            .addMethod(constructor.build())
            .addMethods(gates.methods())
            .addMethods(hooks.methods())
            .addMethods(List.of(mode, genericName()));
    tree.addTo(type);
    type.addMethods(firings.methods()).addMethods(ranges.methods());
    addNearMisses(type, rules);
    if (!hooks.methods().isEmpty() || !gates.methods().isEmpty()) {
      type.addModifiers(ABSTRACT);
    }
    TypeSpec selector = type.build();
    int pairs = selector.fieldSpecs().size() + tree.maskCount();
    if (2 * pairs + 3 * selector.methodSpecs().size() > MOST_CONSTANTS) {
      throw SelectionProblem.TOO_LARGE.thrownAbout(machine.target().def());
    }
    JavaTypes.write(job, selector, machine.target().def().location());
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

  private MethodSpec hardwareMode() {
    MethodSpec.Builder method = overriding(TypeName.INT, "hardwareMode");
    HwModes modes = machine.modes();
    for (int mode = 1; mode < modes.count(); mode++) {
      List<CodeBlock> tests = gates.of(Gate.among(modes.predicates(mode)));
      if (!tests.isEmpty()) {
        method
            .beginControlFlow("if ($L)", CodeBlock.join(tests, " && "))
            .addStatement("return $L", mode)
            .endControlFlow();
      }
    }
    return method.addStatement("return $L", HwModes.DEFAULT).build();
  }

  private MethodSpec genericName() {
    CodeBlock.Builder cases = CodeBlock.builder();
    for (DefRecord opcode : machine.selections().genericOpcodes()) {
      cases.addStatement(
          "case $L -> $L", machine.opcodes().opcodeOf(opcode), JavaText.literal(opcode.name()));
    }
    return overriding(JavaMembers.STRING, "genericName")
        .addParameter(int.class, "opcode")
        .addCode(
            cases.isEmpty()
                ? CodeBlock.of("return null;\n")
                : CodeBlock.of(
                    "return switch (opcode) {\n$>$Ldefault -> null;\n$<};\n", cases.build()))
        .build();
  }

  private void addNearMisses(TypeSpec.Builder type, List<SelectionRule> rules) {
    TypeSpec.Builder holder = JavaClasses.lazyHolder("RuleTexts");
    CodeBlock rows = new PackedData(holder).strings(NearMisses.rows(rules, machine));
    holder.addField(PackedData.field(String[].class, "ROWS", rows));
    type.addMethod(
            overriding(TypeName.get(String[].class), "ruleTexts")
                .addStatement("return RuleTexts.ROWS")
                .build())
        .addType(holder.build());
  }

  private static MethodSpec.Builder overriding(TypeName result, String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(FINAL)
        .returns(result);
  }
}
