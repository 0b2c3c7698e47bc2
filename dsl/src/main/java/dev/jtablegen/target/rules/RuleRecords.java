package dev.jtablegen.target.rules;

import static dev.jtablegen.Td.arg;
import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.code;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.stringList;

import dev.jtablegen.Dag;
import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Scope;
import dev.jtablegen.Str;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.Comparison;
import dev.jtablegen.target.rules.RuleTree.Hook;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Spells one rule as a {@code GICombineRule}. Patterns that match in either order become the
 * alternatives of a {@code GICombinePatFrag}.
 */
public final class RuleRecords {
  static final Problem BAD_RULE = Problem.error("bad-rule", "cannot write the rule '%s': %s");
  private static final int MAX_EITHER_ORDER = 10;

  /** A matched pattern, with what its def says. */
  private record Node(Pattern pattern, OperandRoles roles) {
    List<Use> results() {
      return pattern.operands.subList(0, Math.min(roles.results(), pattern.operands.size()));
    }

    List<Use> inputs() {
      return pattern.operands.subList(results().size(), pattern.operands.size());
    }
  }

  private final Scope td;
  private final String name;
  private final RuleTree rule;
  private final RuleNames names = new RuleNames();
  private final Map<String, String> data = new LinkedHashMap<>();
  private final Set<String> instructions = new HashSet<>();
  private int fragments;

  public RuleRecords(Scope td, String name, RuleTree rule) {
    this.td = td;
    this.name = name;
    this.rule = rule;
  }

  public void define() {
    RuleNumbers.check(td, name, rule);
    if (!rule.limits().isEmpty()) {
      throw failure("whenFits and whenEqual are for selection");
    }
    MatchedNumbers numbers = new MatchedNumbers(td, rule);
    List<Node> nodes = rootFirst(numbers.matched);
    Node root = nodes.get(0);
    String rootName =
        root.pattern().handle == null
            ? names.fresh("root")
            : names.of(root.pattern().handle, "root");
    instructions.add(rootName);
    nodes.forEach(this::introduce);
    List<Object> match = rule.opcodesOnly() ? anyOpcode(rootName) : match(nodes, rootName);
    List<String> fitTests = numbers.fits.stream().map(this::test).toList();
    fitTests.forEach(test -> match.add(code(test)));
    rule.conditions().forEach(condition -> match.add(snippet("return ", condition)));
    List<Object> apply = apply(root, rootName);
    List<Object> defs = new ArrayList<>(List.of(def("root").as(rootName)));
    data.forEach(
        (variable, content) -> defs.add(recordClass("GIDefMatchData").of(content).as(variable)));
    DefBuilder def =
        td.def(
            name,
            recordClass("GICombineRule")
                .of(
                    def("defs").of(defs.toArray()),
                    def("match").of(match.toArray()),
                    def("apply").of(apply.toArray())));
    def.field(MadeDefs.FROM_VOCABULARY, true).field(bit("KeepsOrderAndFlags"), true);
    if (!fitTests.isEmpty()) {
      // From these, generated Java makes the same tests without a method of the user's.
      def.field(stringList("FitTests"), fitTests)
          .field(
              recList("Operand", "FittedKinds"),
              numbers.fits.stream().map(fit -> def(fit.kind().name())).toList());
    }
    if (fragments > 0) {
      def.let(integer("MaxPermutations"), 1 << MAX_EITHER_ORDER);
    }
  }

  private String test(MatchedNumbers.Fit fit) {
    String number = "(@.isCImm() ? @.getCImm()->getSExtValue() : @.getImm())";
    return "return "
        + KindTests.cpp(fit.kind(), number.replace("@", "${" + nameOf(fit.number()) + "}"))
        + ";";
  }

  /** The root is the first pattern whose results no other reads. */
  private List<Node> rootFirst(List<Pattern> matched) {
    List<Node> nodes = new ArrayList<>();
    Set<Variable> read = new HashSet<>();
    for (Pattern pattern : matched) {
      checkOperation(pattern);
      Node node = new Node(pattern, OperandRoles.of(td, pattern));
      node.inputs().forEach(input -> read.add(input.variable()));
      nodes.add(node);
    }
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i).results().stream().noneMatch(result -> read.contains(result.variable()))) {
        nodes.add(0, nodes.remove(i));
        break;
      }
    }
    return nodes;
  }

  private void checkOperation(Pattern pattern) {
    if (pattern.operation instanceof Comparison || pattern.operation instanceof RuleTree.Sized) {
      throw failure("a Comparison and sized(...) are for selection");
    }
  }

  private void introduce(Node node) {
    Pattern pattern = node.pattern();
    if (pattern.handle != null) {
      instructions.add(names.of(pattern.handle, "instruction"));
    }
    for (int i = 0; i < pattern.operands.size(); i++) {
      if (pattern.operands.get(i).number() == null) {
        names.of(pattern.operands.get(i), node.roles().role(i));
      }
    }
    if (pattern.eitherOrder
        && (!node.roles().isCommutative()
            || node.results().isEmpty()
            || node.inputs().size() < 2)) {
      throw failure(
          node.roles().name()
              + " cannot match in either order; that takes a commutative operation with a result and two inputs");
    }
  }

  private List<Object> anyOpcode(String rootName) {
    Object[] opcodes = rule.matched().stream().map(pattern -> pattern.operation).toArray();
    return new ArrayList<>(List.of(def("wip_match_opcode").of(opcodes).as(rootName)));
  }

  private List<Object> match(List<Node> nodes, String rootName) {
    long swappable = nodes.stream().filter(node -> node.pattern().eitherOrder).count();
    if (swappable > MAX_EITHER_ORDER) {
      throw failure("at most " + MAX_EITHER_ORDER + " patterns can match in either order");
    }
    // llvm-tblgen cannot follow a fragment's input back into the rule, so one fragment takes all it
    // can.
    if (swappable > 0 && !nodes.get(0).results().isEmpty()) {
      return new ArrayList<>(List.of(fragment(nodes).as(rootName)));
    }
    List<Object> match = new ArrayList<>();
    for (Node node : nodes) {
      Pattern pattern = node.pattern();
      Dag dag =
          pattern.eitherOrder ? fragment(List.of(node)) : dag(pattern, pattern.operands, true);
      match.add(match.isEmpty() ? dag.as(rootName) : withHandle(dag, pattern));
    }
    return match;
  }

  /** Defines a fragment whose root is the first node, and returns its use. */
  private Dag fragment(List<Node> nodes) {
    Map<String, Object> arguments = new LinkedHashMap<>();
    nodes.forEach(node -> node.results().forEach(result -> pass(result, arguments)));
    int outputs = arguments.size();
    nodes.forEach(node -> node.inputs().forEach(input -> pass(input, arguments)));
    nodes.stream()
        .skip(1)
        .map(node -> node.pattern().handle)
        .filter(Objects::nonNull)
        .forEach(handle -> pass(handle, arguments));
    List<Object> parameters = new ArrayList<>();
    for (String parameter : arguments.keySet()) {
      parameters.add(parameters.isEmpty() ? def("root").as(parameter) : arg(parameter));
    }

    List<List<Object>> alternatives = List.of(List.of());
    for (Node node : nodes) {
      List<List<Object>> longer = new ArrayList<>();
      for (List<Object> start : alternatives) {
        for (Dag order : orders(node)) {
          List<Object> alternative = new ArrayList<>(start);
          alternative.add(start.isEmpty() ? order : withHandle(order, node.pattern()));
          longer.add(alternative);
        }
      }
      alternatives = longer;
    }
    fragments++;
    Def fragment = def(name + "_orders" + (fragments == 1 ? "" : fragments));
    td.def(
        fragment,
        recordClass("GICombinePatFrag")
            .of(
                def("outs").of(parameters.subList(0, outputs).toArray()),
                def("ins").of(parameters.subList(outputs, parameters.size()).toArray()),
                alternatives.stream()
                    .map(patterns -> def("pattern").of(patterns.toArray()))
                    .toList()));
    return fragment.of(arguments.values().toArray());
  }

  /**
   * Types go on the arguments, as LLVM's table ignores those that a fragment gives its parameters.
   */
  private void pass(Use operand, Map<String, Object> arguments) {
    if (operand.number() == null
        && (typeOf(operand) != null || !arguments.containsKey(nameOf(operand)))) {
      arguments.put(nameOf(operand), operand(operand, true));
    }
  }

  private List<Dag> orders(Node node) {
    Pattern pattern = node.pattern();
    Dag written = dag(pattern, pattern.operands, false);
    if (!pattern.eitherOrder) {
      return List.of(written);
    }
    List<Use> swapped = new ArrayList<>(pattern.operands);
    Collections.swap(swapped, node.results().size(), node.results().size() + 1);
    return List.of(written, dag(pattern, swapped, false));
  }

  private List<Object> apply(Node root, String rootName) {
    if (rule.action() != null) {
      return List.of(snippet("", rule.action()));
    }
    List<Object> apply = new ArrayList<>();
    for (Pattern pattern : rule.replacement()) {
      checkOperation(pattern);
      if (pattern.eitherOrder) {
        throw failure("only a matched instruction can be in either order");
      }
      Dag dag = dag(pattern, pattern.operands, true);
      // A root without results is taken over by name.
      boolean takesOver = root.results().isEmpty() && apply.size() == rule.replacement().size() - 1;
      apply.add(takesOver ? dag.as(rootName) : dag);
    }
    return apply;
  }

  private Object withHandle(Dag dag, Pattern pattern) {
    return pattern.handle == null ? dag : dag.as(nameOf(pattern.handle));
  }

  private Dag dag(Pattern pattern, List<Use> operands, boolean typed) {
    List<Object> parts = new ArrayList<>();
    operands.forEach(operand -> parts.add(operand(operand, typed)));
    List<Object> flags = new ArrayList<>(pattern.set);
    pattern.flagSources.forEach(source -> flags.add(arg(nameOf(source))));
    if (!pattern.clear.isEmpty()) {
      flags.add(def("not").of(pattern.clear.toArray()));
    }
    if (!flags.isEmpty()) {
      parts.add(def("MIFlags").of(flags.toArray()));
    }
    return pattern.operation.toExpr().asRec().of(parts.toArray());
  }

  private Object operand(Use operand, boolean typed) {
    if (operand.variable().constant != null || operand.variable().computation != null) {
      throw failure("its operands can only be parameters and numbers");
    }
    Expr type = typeOf(operand);
    if (operand.number() != null) {
      return type == null ? operand.number() : type.asRec().of(operand.number());
    }
    return type == null || !typed ? arg(nameOf(operand)) : type.as(nameOf(operand));
  }

  private @Nullable Expr typeOf(Use operand) {
    if (operand.sameTypeAs() != null) {
      return recordClass("GITypeOf").of("$" + nameOf(operand.sameTypeAs()));
    }
    return operand.type() == null ? null : operand.type().toExpr();
  }

  /** A plain call, which C++ compiles as it is and from which Java takes its method's name. */
  private Str snippet(String start, Hook hook) {
    if (!hook.method().matches("[A-Za-z]\\w*")) {
      throw failure("'" + hook.method() + "' is not the name of a method");
    }
    StringJoiner call = new StringJoiner(", ", start + hook.method() + "(", ");");
    for (Use argument : hook.arguments()) {
      if (argument.number() != null) {
        throw failure("'" + hook.method() + "' can take only the rule's parameters, not numbers");
      }
      String variable = nameOf(argument);
      if (argument.variable().data != null) {
        data.put(variable, argument.variable().data);
      }
      call.add((instructions.contains(variable) ? "*${" : "${") + variable + "}");
    }
    return code(call.toString());
  }

  private String nameOf(Use operand) {
    return names.of(operand, operand.variable().data == null ? "value" : "data");
  }

  private DiagnosticException failure(String reason) {
    return td.extension().failure(BAD_RULE, name, reason);
  }
}
