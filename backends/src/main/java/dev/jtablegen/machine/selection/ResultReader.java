package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.patterns.NodeKind;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.selection.SelectionRule.Build;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the result of a pattern into instructions to build, each after those that it reads. */
final class ResultReader {
  private static final String FIXED_RESULTS = "FixedResults";

  final List<Build> steps = new ArrayList<>();

  /** By their indices, the results of the last instruction that go to physical registers. */
  final Map<Integer, Argument.Register> fixedResults = new TreeMap<>();

  private final Selections.Context context;
  private final Registers registers;
  private final NodeTypeCodes types;
  private final SourceReader source;

  ResultReader(Selections.Context context, NodeTypeCodes types, SourceReader source) {
    this.context = context;
    this.registers = context.registers();
    this.types = types;
    this.source = source;
    PatternNode result = types.pattern().result();
    if (result.kind() == NodeKind.INSTRUCTION) {
      steps.add(build(result));
      if (types.pattern().def().has(FIXED_RESULTS)) {
        fixResults(result.instruction().orElseThrow(), types.pattern().def().getDag(FIXED_RESULTS));
      }
    } else {
      List<Argument> value = arguments(result);
      if (value.size() != 1 || value.get(0) instanceof Computed) {
        throw new Inexpressible("its result is neither an instruction nor a value");
      }
      steps.add(
          new Build(
              context.copy(), List.of(types.of(result, 0)), value, Arrays.asList(null, null)));
    }
    checkOutputs();
  }

  private void fixResults(Instruction instruction, Value.Dag fixed) {
    for (int i = 0; i < fixed.arguments().size(); i++) {
      String name = fixed.argumentName(i).orElse("");
      Value given = fixed.arguments().get(i);
      Operand result = instruction.operand(name).filter(Operand::isResult).orElse(null);
      RegisterClass wanted = result == null ? null : classOf(result.kind());
      Register register = given instanceof DefRecord def ? registers.find(def) : null;
      if (result == null || wanted == null || register == null || !wanted.contains(register)) {
        throw new Inexpressible(
            "the result '%s' of %s cannot be %s".formatted(name, instruction.name(), given));
      }
      fixedResults.put(result.position(), new Argument.Register(register.name(), register.id()));
    }
  }

  private void checkOutputs() {
    List<Integer> outputs = types.pattern().outputs();
    int available = steps.get(steps.size() - 1).resultTypes().size();
    boolean isUnused = source.guards.contains(new Guard.Uses("", 0));
    for (int i = 0; i < types.pattern().source().resultCount(); i++) {
      if (!(i == 0 && isUnused) && (i >= outputs.size() || outputs.get(i) != i || i >= available)) {
        throw new Inexpressible("a result is in an implicit register, or out of order");
      }
    }
  }

  private Build build(PatternNode node) {
    Instruction instruction = node.instruction().orElseThrow();
    List<List<Integer>> resultTypes = new ArrayList<>();
    List<@Nullable RegisterClass> classes = new ArrayList<>();
    for (Operand result : instruction.operands().subList(0, instruction.resultCount())) {
      if (result.kind().selectionDefaults().isPresent() || result.flat().size() > 1) {
        throw new Inexpressible("a result of an instruction has a default, or several parts");
      }
      resultTypes.add(types.of(node, resultTypes.size()));
      classes.add(classOf(result.kind()));
    }
    List<Argument> inputs = new ArrayList<>();
    for (PatternNode child : node.children()) {
      if (child.kind() == NodeKind.REGISTER_CLASS && !resultTypes.isEmpty()) {
        // COPY_TO_REGCLASS and REG_SEQUENCE name the class of their result among their inputs.
        classes.set(0, registers.findClass(child.def().orElseThrow()));
        continue;
      }
      List<Argument> given = arguments(child);
      List<Operand> places = child.operand().map(Operand::flat).orElse(List.of());
      if (places.size() > 1 && given.size() != places.size()) {
        throw new Inexpressible("one value stands for all the parts of an operand");
      }
      for (int i = 0; i < given.size(); i++) {
        OperandKind kind = places.size() == given.size() ? places.get(i).kind() : null;
        Argument argument = kind == null ? given.get(i) : received(given.get(i), kind, child);
        if (argument instanceof Argument.Node) {
          throw new Inexpressible("its result reads what it replaces");
        }
        inputs.add(argument);
        classes.add(kind != null && isValue(argument) ? classOf(kind) : null);
      }
    }
    DefRecord opcode =
        instruction.name().equals("COPY_TO_REGCLASS") ? context.copy() : instruction.def();
    return new Build(opcode, resultTypes, inputs, classes);
  }

  /** A number must fit its operand. A register takes the constant's value, and not its number. */
  private Argument received(Argument argument, OperandKind kind, PatternNode child) {
    if (argument instanceof Computed.Constant constant
        && !constant.path().isEmpty()
        && kind.operandType().equals("OPERAND_REGISTER")
        && child.kind() != NodeKind.TRANSFORM) {
      return new Argument.Operand(constant.path(), true);
    }
    return argument instanceof Computed number ? source.numbers.fit(number, kind) : argument;
  }

  private static boolean isValue(Argument argument) {
    return argument instanceof Argument.Operand operand
        ? operand.isValue()
        : argument instanceof Argument.Result || argument instanceof Argument.Part;
  }

  private List<Argument> arguments(PatternNode node) {
    if (node.kind() == NodeKind.INSTRUCTION) {
      return List.of(resultOf(node));
    } else if (node.kind() == NodeKind.TRANSFORM) {
      return List.of(transformed(node));
    } else if (!node.name().isEmpty() && source.bound.containsKey(node.name())) {
      if (source.consumed.contains(source.paths.get(node.name()))) {
        throw new Inexpressible("its result reads what it replaces");
      }
      return source.bound.getOrDefault(node.name(), List.of());
    }
    DefRecord def = node.def().orElse(null);
    Register register =
        node.kind() == NodeKind.REGISTER && def != null ? registers.find(def) : null;
    if (register != null) {
      return List.of(new Argument.Register(register.name(), register.id()));
    }
    return List.of(
        switch (node.kind()) {
          case NUMBER -> new Computed.Literal(node.number());
          case NO_REGISTER -> new Argument.Register("NO_REGISTER", 0);
          case SUB_REGISTER_INDEX ->
              new Computed.Literal(context.indexOf(node.def().orElseThrow()));
          default -> throw new Inexpressible("its result has an operand that no IR can hold");
        });
  }

  /** Equal instructions that do nothing else are built once, as a tree has to repeat them. */
  private Argument resultOf(PatternNode node) {
    Build build = build(node);
    if (build.resultTypes().isEmpty()) {
      throw new Inexpressible("a result is in an implicit register, or out of order");
    }
    Instruction instruction = node.instruction().orElseThrow();
    boolean isPure =
        !instruction.hasEffects()
            && !instruction.may(Trait.LOADS)
            && instruction.implicitReads().isEmpty()
            && instruction.implicitWrites().isEmpty();
    int earlier = isPure ? steps.indexOf(build) : -1;
    if (earlier < 0) {
      steps.add(build);
    }
    return new Argument.Result(earlier < 0 ? steps.size() - 1 : earlier);
  }

  private Argument transformed(PatternNode node) {
    DefRecord transform = node.def().orElseThrow();
    PatternNode child = node.children().get(0);
    List<Argument> inputs = arguments(child);
    if (inputs.size() != 1 || inputs.get(0) instanceof Argument.Node) {
      throw new Inexpressible("an SDNodeXForm is given no single operand");
    }
    Argument input = inputs.get(0);
    Optional<String> words = transform.findString("Computes");
    if (input instanceof Computed number) {
      return words.isPresent()
          ? Computed.parse(words.get(), number, transform)
          : new Computed.Transformed(transform, node.hook(), number);
    }
    return words.equals(Optional.of("n"))
        ? input
        : new Argument.Transformed(transform, node.hook(), input);
  }

  private @Nullable RegisterClass classOf(OperandKind kind) {
    return kind.registerClass().map(registers::findClass).orElse(null);
  }
}
