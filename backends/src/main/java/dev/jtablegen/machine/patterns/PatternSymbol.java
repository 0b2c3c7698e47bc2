package dev.jtablegen.machine.patterns;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.ConstraintOrigin;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a def means in a pattern. {@link Symbols} fills one in, and then it does not change. */
final class PatternSymbol implements ConstraintOrigin {
  static final int ANY_COUNT = -1;
  static final PatternSymbol NUMBER = new PatternSymbol(null, NodeKind.NUMBER);
  static final PatternSymbol ANY_VALUE = new PatternSymbol(null, NodeKind.VALUE);

  final @Nullable DefRecord def;

  /** Null for a fragment, which leaves no node of its own. */
  final @Nullable NodeKind kind;

  int resultCount = 1;

  /** How many children it takes, or {@link #ANY_COUNT}. */
  int operandCount;

  /** The types of the value that it stands for, if it says. */
  @Nullable Bound types;

  /** What an operation or an intrinsic asks of the types of its results and operands. */
  List<Constraint> constraints = List.of();

  /** How many machine operands it fills in a result. */
  int width = 1;

  /** What it adds to a source's complexity if it is complex, or to a result's cost. */
  int weight;

  int codeSize;
  String opcode = "";
  String hook = "";
  boolean isCommutative;
  @Nullable InstructionShape shape;

  /** What it is as the kind of an operand, if it is one and nothing more. */
  @Nullable OperandKind operandKind;

  /** A fragment's expansion, made when it is first needed. Threads may each make an equal one. */
  volatile @Nullable Fragment fragment;

  @Nullable FragmentCondition condition;

  PatternSymbol(@Nullable DefRecord def, @Nullable NodeKind kind) {
    this.def = def;
    this.kind = kind;
  }

  /** The def of a symbol that is not a number or a bare name. */
  DefRecord def() {
    return requireNonNull(def);
  }

  /** Whether the type of an operand has a say in that of a result or of another operand. */
  boolean tiesOperand(int index) {
    int place = resultCount + index;
    for (int i = 0; i < constraints.size(); i++) {
      Constraint constraint = constraints.get(i);
      if (constraint.bound() == null
          && (constraint.first() == place || constraint.second() == place)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is an operation that is not one of LLVM's own. */
  boolean isTargetNode() {
    return kind == NodeKind.OPERATION && !opcode.startsWith("ISD::");
  }

  String name() {
    return def == null ? "?" : def.name();
  }

  @Override
  public String describe() {
    return "'" + name() + "'";
  }
}
