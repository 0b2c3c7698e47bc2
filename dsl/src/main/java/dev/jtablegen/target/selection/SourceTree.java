package dev.jtablegen.target.selection;

import static dev.jtablegen.Td.def;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.Dag;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.Comparison;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.rules.OperandRoles;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Sized;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import dev.jtablegen.target.selection.RuleBindings.Binding;
import dev.jtablegen.target.selection.RuleBindings.Sort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The match of a rule, as the source of a {@code Pat}. Making it binds the parameters. It is
 * written last, as the replacement decides their classes and what constants must fit.
 */
final class SourceTree {
  /** A matched instruction, with its operands as a {@code Pat} counts them. */
  private record Node(Pattern pattern, DefRecord def, List<Use> results, List<Use> inputs) {}

  private final Scope td;
  private final Mistakes mistakes;
  private final RuleBindings bindings;
  private final Map<Variable, Node> definitions = new HashMap<>();
  private final Set<Variable> written = new HashSet<>();
  private final List<Node> nodes;
  private final Node root;
  private int reached;

  SourceTree(Scope td, List<Pattern> patterns, RuleBindings bindings) {
    this.td = td;
    this.mistakes = new Mistakes(td);
    this.bindings = bindings;
    nodes = patterns.stream().map(this::read).toList();
    Set<Variable> inputs = new HashSet<>();
    nodes.forEach(node -> node.inputs.forEach(input -> inputs.add(input.variable())));
    root =
        nodes.stream()
            .filter(node -> node.results.stream().noneMatch(it -> inputs.contains(it.variable())))
            .findFirst()
            .orElseThrow(() -> mistakes.of("its match computes a value from itself"));
    bind(root);
    if (reached < nodes.size()) {
      throw mistakes.of(
          "each matched instruction must give an input to the root, or to one that does");
    }
  }

  /** The results of the root. */
  List<Use> results() {
    return root.results;
  }

  /** Gives a constant, or a value that no class receives, the type of its operation. */
  void inferTypes() {
    for (Node node : nodes) {
      for (int i = 0; i < node.inputs.size(); i++) {
        Use number = node.inputs.get(i).variable().numberOfConstant;
        Binding binding = bindings.of(number == null ? node.inputs.get(i) : number);
        boolean lacksClass = binding.sort == Sort.VALUE && binding.likelyType().isEmpty();
        if (binding.statedType == null
            && binding.sort != null
            && (binding.sort.isNumber()
                || (lacksClass && !definitions.containsKey(node.inputs.get(i).variable())))) {
          binding.statedType = usualType(node, i).orElse(null);
        }
      }
    }
  }

  private Optional<String> usualType(Node node, int input) {
    if (node.def.isSubclassOf("Intrinsic")) {
      return node.def.getDefs("ParamTypes").stream()
          .skip(input)
          .findFirst()
          .map(type -> type.getDef("VT"))
          .filter(type -> type.getInt("Size") > 0)
          .map(DefRecord::name);
    }
    List<Use> peers =
        new ArrayList<>(node.pattern.operation instanceof Comparison ? List.of() : node.results);
    if (!node.results.isEmpty()) {
      peers.addAll(node.inputs);
    }
    return peers.stream()
        .map(bindings::of)
        .filter(peer -> peer.sort == null || peer.sort == Sort.VALUE)
        .flatMap(peer -> peer.likelyType().stream())
        .findFirst();
  }

  Dag write() {
    Object tree = operation(root);
    if (root.results.isEmpty()) {
      return (Dag) tree;
    }
    Binding result = bindings.of(root.results.get(0));
    // Only a type can stand around a leaf, and a source must be a dag.
    return result.statedType == null && tree instanceof Dag dag && !isLeaf(root)
        ? dag
        : def(typeOf(result)).of(tree);
  }

  private Node read(Pattern pattern) {
    if (!pattern.set.isEmpty() || !pattern.clear.isEmpty() || pattern.handle != null) {
      throw mistakes.of("a Pat can neither test flags nor name an instruction");
    }
    boolean compares = pattern.operation instanceof Comparison;
    DefRecord def = PatRecords.defOf(td, pattern.operation);
    if (!compares && !def.isSubclassOf("Instruction") && !def.isSubclassOf("Intrinsic")) {
      throw mistakes.of("'" + def.name() + "' is no operation");
    }
    OperandRoles roles =
        compares
            ? new OperandRoles(def.name(), 1, List.of("dst", "src1", "src2"), false)
            : OperandRoles.of(td, pattern);
    if (pattern.eitherOrder && !roles.isCommutative()) {
      throw mistakes.of(pattern.operation + " cannot match in either order");
    }
    List<Use> operands = new ArrayList<>(pattern.operands);
    if (pattern.operation instanceof Sized sized && def.name().equals("G_SEXT_INREG")) {
      long bits = PatRecords.defOf(td, sized.size()).getLong("Size");
      operands.add(new Use(new Variable(), bits, null, null));
    }
    int wanted = roles.names().size();
    if (operands.size() < roles.results()
        || (!def.isSubclassOf("Intrinsic") && operands.size() != wanted)) {
      throw mistakes.of(
          "%s has the operands %s, but is given %d"
              .formatted(def.name(), roles.names(), operands.size()));
    }
    for (int i = 0; i < operands.size(); i++) {
      Use number = operands.get(i).variable().numberOfConstant;
      bindings.names.of(number == null ? operands.get(i) : number, roles.role(i));
    }
    Node node =
        new Node(
            pattern,
            def,
            operands.subList(0, roles.results()),
            operands.subList(roles.results(), operands.size()));
    for (Use result : node.results) {
      bindings.of(result);
      if (definitions.put(result.variable(), node) != null) {
        throw mistakes.of("its match defines a value twice");
      }
    }
    return node;
  }

  private void bind(Node node) {
    reached++;
    for (int i = 0; i < node.inputs.size(); i++) {
      Use input = node.inputs.get(i);
      if (input.variable().constant != null || input.variable().computation != null) {
        throw mistakes.of("a match has only parameters, numbers and constant(...)");
      } else if (input.number() != null) {
        continue;
      }
      Use number = input.variable().numberOfConstant;
      Binding binding = bindings.of(number == null ? input : number);
      Sort sort = sortOf(node, i, number != null);
      if (binding.sort != null && binding.sort != sort) {
        throw mistakes.of("one parameter stands for two sorts of operand");
      }
      binding.sort = sort;
      if (number != null && input.type() instanceof ValueType type) {
        binding.statedType = type.name();
      }
      Node definition = definitions.get(input.variable());
      if (binding.matchedUses++ == 0 && definition != null) {
        bind(definition);
      }
    }
  }

  private static Sort sortOf(Node node, int input, boolean isConstant) {
    if (node.def.isSubclassOf("Intrinsic")) {
      for (DefRecord property : node.def.getDefs("IntrProperties")) {
        // Attributes count the results as one, and so the first parameter is number 1.
        if (property.isSubclassOf("ImmArg") && property.getInt("ArgNo") == input + 1) {
          return Sort.HELD_NUMBER;
        }
      }
    }
    return switch (node.def.name()) {
      case "G_CONSTANT" -> Sort.CONSTANT;
      case "G_FRAME_INDEX" -> Sort.FRAME_INDEX;
      case "G_BR" -> Sort.BLOCK;
      default ->
          node.def.name().equals("G_BRCOND") && input == 1
              ? Sort.BLOCK
              : isConstant ? Sort.CONSTANT : Sort.VALUE;
    };
  }

  /** Whether a {@code Pat} has just its operand in its place. */
  private static boolean isLeaf(Node node) {
    return node.def.name().equals("G_CONSTANT") || node.def.name().equals("G_FRAME_INDEX");
  }

  private Object operation(Node node) {
    if (isLeaf(node)) {
      return input(node.inputs.get(0));
    }
    String name = node.pattern.operation instanceof Comparison ? "setcc" : nodeFor(node);
    List<Object> children = new ArrayList<>();
    node.inputs.forEach(input -> children.add(input(input)));
    if (node.pattern.operation instanceof Comparison code) {
      children.add(code);
    } else if (node.def.name().equals("G_SEXT_INREG")) {
      String from = "i" + node.inputs.get(1).number();
      if (td.records().findDef(from).isEmpty()) {
        throw mistakes.of("G_SEXT_INREG needs the size of a type, as in sized(I8)");
      }
      children.set(1, def(from));
    }
    return def(name).of(children.toArray());
  }

  private Object input(Use use) {
    if (use.number() != null) {
      return use.type() == null ? use.number() : use.type().toExpr().asRec().of(use.number());
    }
    Use number = use.variable().numberOfConstant;
    Variable variable = (number == null ? use : number).variable();
    Binding binding = bindings.of(variable);
    String name = bindings.nameOf(variable);
    boolean needsName = binding.matchedUses > 1 || !binding.receivers.isEmpty();
    Node definition = definitions.get(variable);
    Object tree;
    if (definition == null) {
      tree = leaf(binding, needsName ? name : null);
    } else if (!written.add(variable)) {
      return def(typeOf(binding)).as(name);
    } else {
      tree = operation(definition);
      if (needsName) {
        if (isLeaf(definition) || !(tree instanceof Dag dag)) {
          throw mistakes.of(
              "the value of a matched " + definition.def.name() + " cannot be used again");
        }
        tree = dag.as(name);
      }
    }
    return binding.statedType == null ? tree : def(binding.statedType).of(tree);
  }

  private Object leaf(Binding binding, @Nullable String name) {
    Sort sort = requireNonNull(binding.sort);
    if (sort == Sort.VALUE) {
      Optional<DefRecord> holder =
          binding.receivers.stream().flatMap(place -> place.registerClass().stream()).findFirst();
      if (name == null) {
        return def("srcvalue");
      }
      return def(holder.map(DefRecord::name).orElseGet(() -> typeOf(binding))).as(name);
    }
    var node =
        sort.isNumber()
            ? new NumberRecords(td).leaf(sort.node, typeOf(binding), binding.tests)
            : def(sort.node);
    return name == null ? node.of() : node.as(name);
  }

  private String typeOf(Binding binding) {
    return binding
        .likelyType()
        .orElseThrow(
            () ->
                mistakes.of(
                    "no register class gives an operand its type; state it, as in x.as(I32)"));
  }

  private String nodeFor(Node node) {
    String opcode = node.def.name();
    Sized sized = node.pattern.operation instanceof Sized stated ? stated : null;
    String access =
        switch (opcode) {
          case "G_LOAD" -> "extload";
          case "G_SEXTLOAD" -> "sextload";
          case "G_ZEXTLOAD" -> "zextload";
          case "G_STORE" -> "truncstore";
          default -> null;
        };
    if (access != null) {
      String size = sized == null ? null : sized.size().name();
      Binding value = bindings.of(node.pattern.operands.get(0));
      boolean isWhole = size == null || value.likelyType().equals(Optional.of(size));
      if (isWhole && !opcode.contains("EXT")) {
        return opcode.equals("G_LOAD") ? "load" : "store";
      } else if (isWhole || td.records().findDef(access + size).isEmpty()) {
        throw mistakes.of(opcode + " needs an integer size below its value's, as in sized(I8)");
      }
      return access + size;
    } else if (sized != null && !opcode.equals("G_SEXT_INREG")) {
      throw mistakes.of("only loads, stores and G_SEXT_INREG have a size");
    } else if (opcode.equals("G_ICMP") || opcode.equals("G_FCMP")) {
      throw mistakes.of("match " + opcode + " as a Comparison, such as SLT.of(d, a, b)");
    } else if (node.def.isSubclassOf("Intrinsic")) {
      return opcode;
    }
    return td.records().instancesAsDefined("GINodeEquiv").stream()
        .filter(pair -> pair.getDef("I").equals(node.def))
        .findFirst()
        .orElseThrow(
            () ->
                mistakes.of("no GINodeEquiv gives " + opcode + " a node, so a Pat cannot match it"))
        .getDef("Node")
        .name();
  }
}
