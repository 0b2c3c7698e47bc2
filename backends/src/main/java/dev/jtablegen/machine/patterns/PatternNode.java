package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A node of a pattern's source or result, with its types. It is a view, made when asked for. */
public final class PatternNode {
  private final Tree tree;
  private final int slot;
  private final ValueType[] @Nullable [] types;
  private final @Nullable OperandPlace place;

  PatternNode(Tree tree, int slot, ValueType[] @Nullable [] types, @Nullable OperandPlace place) {
    this.tree = tree;
    this.slot = slot;
    this.types = types;
    this.place = place;
  }

  public NodeKind kind() {
    return tree.kind();
  }

  /** What was written here. A number and a bare name have no def. */
  public Optional<DefRecord> def() {
    return Optional.ofNullable(tree.symbol.def);
  }

  /** Whether its def has this name, as in {@code is("imm")}. */
  public boolean is(String defName) {
    return tree.symbol.name().equals(defName);
  }

  /**
   * Its name without the {@code $}, or empty. Nodes of a source that have one name must be the same
   * value, and a named node of a result stands for that value.
   */
  public String name() {
    return tree.name;
  }

  /** The value of a {@link NodeKind#NUMBER}. */
  public long number() {
    return tree.number;
  }

  /** Its operands. Those of an instruction include the defaults, in the instruction's order. */
  public List<PatternNode> children() {
    if (tree.children.length == 0) {
      return List.of();
    }
    List<PatternNode> children = new ArrayList<>(tree.children.length);
    OperandPlace[] places = tree.places;
    int next = slot + resultCount();
    for (int i = 0; i < tree.children.length; i++) {
      OperandPlace filled = places != null && i < places.length ? places[i] : null;
      children.add(new PatternNode(tree.children[i], next, types, filled));
      next += tree.children[i].slotCount;
    }
    return children;
  }

  /** This node and all below it, each before its children. */
  public List<PatternNode> preorder() {
    List<PatternNode> nodes = new ArrayList<>();
    addTo(nodes);
    return nodes;
  }

  /** An instruction counts its first implicit def as a last result, if that has just one type. */
  public int resultCount() {
    return tree.symbol.resultCount;
  }

  /** The type of its first result, in one of the pattern's modes. */
  public ValueType type(int mode) {
    return type(mode, 0);
  }

  /** It is {@code iPTR} where the description only says that the value is a pointer. */
  public ValueType type(int mode, int result) {
    ValueType[] inMode = types[mode];
    if (inMode == null || result < 0 || result >= resultCount()) {
      throw new IllegalArgumentException(tree + " has no result " + result + " in mode " + mode);
    }
    return inMode[slot + result];
  }

  /** What fragments ask of it, the innermost first. They have no effect in a result. */
  public List<FragmentCondition> conditions() {
    return tree.conditions;
  }

  /** Whether an operation gives the same with its first two operands swapped. */
  public boolean isCommutative() {
    return tree.symbol.isCommutative;
  }

  /** Whether nodes of its def can differ in how many children they have. */
  public boolean isVariadic() {
    return tree.symbol.operandCount == PatternSymbol.ANY_COUNT;
  }

  /** The opcode of an operation in C++, such as {@code ISD::ADD}; else empty. */
  public String opcode() {
    return tree.symbol.opcode;
  }

  /** Whether it is one of LLVM's own operations, and not one that a target's C++ makes. */
  public boolean isGeneric() {
    return kind() == NodeKind.OPERATION && !tree.symbol.isTargetNode();
  }

  /**
   * The address space of the {@code PtrValueType} that is written on it, or that is all that its
   * register class holds. Its {@link #type} is then an integer of that size.
   */
  public OptionalInt addressSpace() {
    OptionalInt space = spaceOf(tree.symbol);
    for (Tree.Cast cast : tree.casts) {
      OptionalInt stated = spaceOf(cast.type());
      space = stated.isPresent() ? stated : space;
    }
    return space;
  }

  /** The function that matches a complex pattern, or the code of a transform; else empty. */
  public String hook() {
    return tree.symbol.hook;
  }

  /** How many machine operands it stands for: several for a complex pattern or a compound kind. */
  public int width() {
    return tree.symbol.width;
  }

  /** The register class or other kind of operand that was written on a value. */
  public Optional<OperandKind> operandKind() {
    return Optional.ofNullable(tree.symbol.operandKind);
  }

  /** What a {@link NodeKind#INSTRUCTION} emits. */
  public Optional<Instruction> instruction() {
    InstructionShape shape = tree.symbol.shape;
    return shape == null ? Optional.empty() : Optional.of(shape.instruction());
  }

  /** The operand, or the part of one, that it fills in the instruction above, unless variadic. */
  public Optional<Operand> operand() {
    return place == null ? Optional.empty() : Optional.of(place.operand());
  }

  /** Whether it is here as an operand's default, and not because the pattern has it. */
  public boolean isDefault() {
    return tree.isDefault;
  }

  /** The node without its children, such as {@code GPR:$a}. */
  public String head() {
    return tree.toString();
  }

  /** The tree with its types in a mode, such as {@code (add:i32 GPR:$a:i32, 1:i32)}. */
  public String spell(int mode) {
    StringBuilder head = new StringBuilder(head());
    for (int result = 0; result < resultCount(); result++) {
      head.append(':').append(type(mode, result).name());
    }
    for (FragmentCondition condition : conditions()) {
      head.append('<').append(condition).append('>');
    }
    StringJoiner whole = new StringJoiner(", ", "(" + head + " ", ")").setEmptyValue(head);
    for (PatternNode child : children()) {
      whole.add(child.spell(mode));
    }
    return whole.toString();
  }

  Tree tree() {
    return tree;
  }

  private static OptionalInt spaceOf(PatternSymbol symbol) {
    if (symbol.kind == NodeKind.TYPE) {
      return spaceOf(symbol.def());
    }
    DefRecord registers =
        symbol.operandKind == null ? null : symbol.operandKind.registerClass().orElse(null);
    if (registers == null || !registers.has("RegTypes")) {
      return OptionalInt.empty();
    }
    List<DefRecord> types = registers.getDefs("RegTypes");
    return types.size() == 1 ? spaceOf(types.get(0)) : OptionalInt.empty();
  }

  private static OptionalInt spaceOf(DefRecord type) {
    return type.isSubclassOf("PtrValueType")
        ? OptionalInt.of(type.getInt("AddrSpace"))
        : OptionalInt.empty();
  }

  private void addTo(List<PatternNode> nodes) {
    nodes.add(this);
    for (PatternNode child : children()) {
      child.addTo(nodes);
    }
  }
}
