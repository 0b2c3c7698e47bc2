package dev.jtablegen.machine.selection;

import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.patterns.FragmentCondition;
import dev.jtablegen.machine.patterns.NodeKind;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Demand.Kind;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Turns the source of a pattern into tests on generic instructions, for one order of its
 * commutative operands.
 *
 * <p>An instruction below the root that is pure may have other users, for which it stays. Any other
 * is absorbed: it runs only as part of the new instructions. So it must be able to move to the
 * root, and it and all between it and the root must have no other use.
 */
final class SourceReader {
  /** An operand whose type is tested; {@code place} says which of which operation it is. */
  record Typed(String path, String place, List<Integer> codes, boolean isFloat) {}

  final Set<Demand> tests = new LinkedHashSet<>();
  final Set<Guard> guards = new LinkedHashSet<>();
  final List<Typed> typed = new ArrayList<>();
  final List<String> absorbed = new ArrayList<>();

  /** The paths of the absorbed instructions, and of those between them and the root. */
  final Set<String> consumed = new LinkedHashSet<>();

  /** The machine operands that each name stands for. */
  final Map<String, List<Argument>> bound = new HashMap<>();

  /** For each name, the operand at which it is first met. */
  final Map<String, String> paths = new HashMap<>();

  final NumberTests numbers;
  final Mnemonic root;

  /** How many nodes could have their operands swapped to some effect. */
  int swappable;

  boolean wantsPointer;

  private final Equivalents equivalents;
  private final NodeTypeCodes types;
  private final int swaps;
  private final List<String> names;
  private int complexCount;

  /** The nth swappable node is swapped if that bit of {@code swaps} is set. */
  SourceReader(Selections.Context context, NodeTypeCodes types, int swaps) {
    this.equivalents = context.equivalents();
    this.numbers = new NumberTests(context.instructions(), guards);
    this.types = types;
    this.swaps = swaps;
    PatternNode source = types.pattern().source();
    names = source.preorder().stream().map(PatternNode::name).toList();
    root = readRoot(source);
    for (String path : consumed) {
      expect(Kind.ONLY_USE, path, 0);
    }
    absorbed.forEach(path -> expect(Kind.MOVABLE, path, 0));
  }

  private Mnemonic readRoot(PatternNode source) {
    if (source.kind() == NodeKind.NUMBER) {
      testType(source, 0, "0", GenericOpcodes.CONSTANT);
      expect(Kind.CONSTANT, "0", source.number());
      return equivalents.constant();
    } else if (source.kind() != NodeKind.OPERATION && source.kind() != NodeKind.INTRINSIC) {
      throw new Inexpressible("its root is no operation");
    }
    Mnemonic mnemonic = mnemonicOf(source);
    if (!source.children().isEmpty() && !source.name().isEmpty()) {
      bind(source, new Argument.Node(""));
    }
    operation(source, mnemonic, "");
    return mnemonic;
  }

  private Mnemonic mnemonicOf(PatternNode node) {
    List<PatternNode> children = node.children();
    return equivalents.of(node, node.is("setcc") && types.sample(children.get(0)).isFloat());
  }

  private void operation(PatternNode node, Mnemonic mnemonic, String path) {
    List<PatternNode> inputs = new ArrayList<>(node.children());
    if (node.isCommutative() && inputs.size() > 1 && differ(inputs.get(0), inputs.get(1))) {
      if ((swaps >> swappable++ & 1) == 1) {
        Collections.swap(inputs, 0, 1);
      }
    }
    if (node.is("setcc")) {
      Collections.rotate(inputs, 1);
    }
    int results = node.resultCount();
    int count = results + inputs.size();
    Instruction opcode = mnemonic.instruction();
    boolean holdsOperand = inputs.isEmpty() && opcode.operands().size() == 2 && results == 1;
    if (mnemonic.intrinsic() == null ? opcode.isVariadic() : node.isVariadic()) {
      expect(Kind.OPERAND_COUNT, path, count);
    } else if (mnemonic.intrinsic() == null
        && (results != opcode.resultCount()
            || (count != opcode.operands().size() && !holdsOperand))) {
      throw new Inexpressible("a node has other operands than its generic opcode");
    }
    for (int i = 0; i < results && path.isEmpty(); i++) {
      testType(node, i, Integer.toString(i), mnemonic.name() + " " + i);
    }
    for (int i = results; i < count; i++) {
      input(inputs.get(i - results), mnemonic, i, count, below(path, i));
    }
    if (node.is("imm")) {
      int bits = Collections.max(types.of(node, 0)) % (1 << OperandType.Fixed.LANES_SHIFT);
      number(node, new Computed.Constant(path, bits == 0 ? Long.SIZE : bits));
      return;
    } else if (holdsOperand && mnemonic.intrinsic() == null) {
      bind(node, new Argument.Operand(below(path, 1), false));
    }
    if (count > 0) {
      ValueType moved = types.sample(results > 0 ? node : inputs.get(0));
      new Accesses(path, equivalents.orderingsOf(node), tests, guards).read(node, moved);
    }
    custom(node, new Argument.Node(path));
  }

  /** Swapping two values of which nothing is asked would only match the same again. */
  private boolean differ(PatternNode a, PatternNode b) {
    return !isAnyValue(a) || !isAnyValue(b) || !types.of(a, 0).equals(types.of(b, 0));
  }

  private boolean isAnyValue(PatternNode node) {
    return node.kind() == NodeKind.VALUE
        && node.conditions().isEmpty()
        && (node.name().isEmpty() || Collections.frequency(names, node.name()) == 1);
  }

  private void input(PatternNode node, Mnemonic owner, int index, int count, String path) {
    boolean isHeld = owner.placeAt(index, count).held() != null || node.is("timm") || node.is("bb");
    String first = node.name().isEmpty() ? null : paths.putIfAbsent(node.name(), path);
    if (first != null) {
      if (isHeld || node.kind() == NodeKind.COMPLEX) {
        throw new Inexpressible("it names twice what is no value");
      }
      tests.add(new Demand(Kind.SAME_VALUE, first, path, 0, null));
    }
    if (isHeld) {
      held(node, owner, path);
      return;
    }
    testType(node, 0, path, owner.name() + " " + index);
    Argument value = new Argument.Operand(path, true);
    switch (node.kind()) {
      case OPERATION, INTRINSIC -> definition(node, path);
      case NUMBER -> {
        expect(Kind.CONSTANT, path, node.number());
        number(node, new Computed.Literal(node.number()));
      }
      case ALL_ONES, ALL_ZEROS ->
          expect(Kind.CONSTANT, path, node.kind() == NodeKind.ALL_ONES ? -1 : 0);
      case COMPLEX -> complex(node, path);
      case VALUE -> valueTests(node, value);
      case REGISTER -> throw new Inexpressible("it matches a physical register");
      default -> throw new Inexpressible("an operand is no value, though its opcode takes one");
    }
    bind(node, value);
  }

  private void valueTests(PatternNode node, Argument value) {
    if (node.conditions().stream().anyMatch(it -> !it.tests().isEmpty())) {
      throw new Inexpressible("it counts the uses of a value that it does not match");
    }
    custom(node, value);
  }

  private void definition(PatternNode node, String path) {
    Mnemonic mnemonic = mnemonicOf(node);
    if (node.resultCount() != 1) {
      throw new Inexpressible("a node below its root has several results");
    }
    tests.add(Demand.expecting(Kind.OPCODE, path, mnemonic.instruction().def()));
    if (mnemonic.intrinsic() != null) {
      tests.add(Demand.expecting(Kind.INTRINSIC, path, mnemonic.intrinsic()));
    }
    if (!mnemonic.isPure()) {
      absorbed.add(path);
      for (int end = path.length(); end > 0; end = path.lastIndexOf('_', end - 1)) {
        consumed.add(path.substring(0, end));
      }
    }
    operation(node, mnemonic, path);
  }

  private void held(PatternNode node, Mnemonic owner, String path) {
    if (node.kind() == NodeKind.CONDITION_CODE) {
      DefRecord code = node.def().orElseThrow();
      expect(
          Kind.COMPARISON,
          path,
          comparisonOf(code, owner.name().equals("G_FCMP"))
              .orElseThrow(
                  () ->
                      new Inexpressible(
                          "no generic comparison of that type has its condition code")));
    } else if (node.kind() == NodeKind.TYPE) {
      ValueType type = ValueType.find(node.def().orElseThrow());
      if (type == null || node.def().orElseThrow().isSubclassOf("HwModeSelect")) {
        throw new Inexpressible("it extends from a type that is not fixed");
      }
      expect(Kind.IMMEDIATE, path, type.bits() / type.count());
    } else if (node.kind() == NodeKind.NUMBER) {
      expect(Kind.IMMEDIATE, path, node.number());
      number(node, new Computed.Literal(node.number()));
    } else if (node.is("imm") || node.is("timm")) {
      number(node, new Computed.Held(path));
    } else if (node.is("bb") || node.kind() == NodeKind.VALUE) {
      valueTests(node, new Argument.Operand(path, false));
      bind(node, new Argument.Operand(path, false));
    } else {
      throw new Inexpressible("it computes an operand that its opcode holds");
    }
  }

  /** The number by which a generic comparison holds a {@code CondCode}. */
  static Optional<Integer> comparisonOf(DefRecord code, boolean ofFloats) {
    String name = code.getString(ofFloats ? "FCmpPredicate" : "ICmpPredicate");
    return Optional.ofNullable(GenericOpcodes.comparisons().get(name));
  }

  private void complex(PatternNode node, String path) {
    int index = complexCount++;
    guards.add(new Guard.Complex(index, node.def().orElseThrow(), node.hook(), node.width(), path));
    custom(node, new Argument.Operand(path, true));
    List<Argument> parts = new ArrayList<>();
    for (int i = 0; i < node.width(); i++) {
      parts.add(new Argument.Part(index, i));
    }
    bound.putIfAbsent(node.name(), parts);
    List<PatternNode> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      PatternNode child = children.get(i);
      if (i >= parts.size()
          || !child.children().isEmpty()
          || child.name().isEmpty()
          || Collections.frequency(names, child.name()) > 1) {
        throw new Inexpressible("it matches further in what a ComplexPattern makes");
      }
      bind(child, parts.get(i));
    }
  }

  private void number(PatternNode node, Computed number) {
    node.conditions().forEach(condition -> numbers.add(condition, number));
    bind(node, number);
  }

  private void custom(PatternNode node, Argument subject) {
    for (FragmentCondition condition : node.conditions()) {
      if (!NumberTests.codeOf(condition).isEmpty()) {
        guards.add(new Guard.Custom(condition.def(), NumberTests.codeOf(condition), subject));
      }
    }
  }

  private void bind(PatternNode node, Argument argument) {
    bound.putIfAbsent(node.name(), List.of(argument));
  }

  private void testType(PatternNode node, int result, String path, String place) {
    if (result == 0 && node.addressSpace().isPresent()) {
      guards.add(new Guard.Pointer(path, node.addressSpace().getAsInt()));
      wantsPointer = true;
    }
    List<Integer> codes = types.of(node, result);
    ValueType sample = node.type(types.pattern().modes().get(0), result);
    if (codes.contains(NodeTypeCodes.NONE)) {
      if (!sample.name().equals("iPTR")) {
        throw new Inexpressible("a value has a type without a size and a shape");
      }
      return;
    }
    typed.add(new Typed(path, place, codes, sample.isFloat()));
    if (codes.size() == 1) {
      expect(Kind.SHAPE, path, codes.get(0));
    } else {
      guards.add(new Guard.TypeByMode(path, codes));
    }
  }

  private void expect(Kind kind, String path, long number) {
    tests.add(Demand.expecting(kind, path, number));
  }

  private static String below(String path, int index) {
    return path.isEmpty() ? Integer.toString(index) : path + "_" + index;
  }
}
