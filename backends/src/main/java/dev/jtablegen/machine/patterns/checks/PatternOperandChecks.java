package dev.jtablegen.machine.patterns.checks;

import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.CONSTANT_TOO_WIDE;
import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.IMMEDIATE_FOR_REGISTER;
import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.NOT_AN_IMPLICIT_USE;
import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.REGISTER_FOR_IMMEDIATE;
import static dev.jtablegen.machine.patterns.checks.TypedPatternProblem.TYPE_NOT_HELD;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.patterns.NodeKind;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.patterns.solver.TypeSolver;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.types.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that each value of one pattern can be where the pattern puts it. */
final class PatternOperandChecks {
  /** Where a value is when an instruction gets it. Only C++ knows about many. */
  private enum Home {
    REGISTER,
    IMMEDIATE,
    UNKNOWN
  }

  /** LLVM's operations of which some operand is always a constant, whatever a pattern writes. */
  private static final Set<String> TAKE_CONSTANTS =
      Set.of(
          "ISD::ATOMIC_FENCE",
          "ISD::CALLSEQ_END",
          "ISD::CALLSEQ_START",
          "ISD::EXTRACT_SUBVECTOR",
          "ISD::FPTRUNC_ROUND",
          "ISD::INSERT_SUBVECTOR",
          "ISD::IS_FPCLASS",
          "ISD::PREFETCH",
          "ISD::STEP_VECTOR",
          "ISD::UBSANTRAP",
          "ISD::VECTOR_SPLICE",
          "ISD::VSCALE");

  private final Patterns patterns;
  private final Encodings encodings;
  private final SelectionPattern pattern;
  private final List<Diagnostic> found;
  private final Map<String, Home> homes = new HashMap<>();

  PatternOperandChecks(
      Patterns patterns, Encodings encodings, SelectionPattern pattern, List<Diagnostic> found) {
    this.patterns = patterns;
    this.encodings = encodings;
    this.pattern = pattern;
    this.found = found;
  }

  void run() {
    visitSource(pattern.source(), false);
    visitResult(pattern.result());
  }

  /**
   * The operands of LLVM's own operations are values. Those of a target's, of an intrinsic and of a
   * complex pattern may as well be constants that C++ put there.
   */
  private void visitSource(PatternNode node, boolean isKnownValue) {
    if (!node.name().isEmpty()) {
      Home home = Home.UNKNOWN;
      if (node.is("timm")) {
        home = Home.IMMEDIATE;
      } else if (node.kind() == NodeKind.VALUE && node.conditions().isEmpty()) {
        boolean isRegister =
            node.operandKind().isPresent()
                ? node.operandKind().get().registerClass().isPresent()
                : isKnownValue;
        home = isRegister ? Home.REGISTER : Home.UNKNOWN;
      }
      homes.putIfAbsent(node.name(), home);
      if (home == Home.REGISTER && isKnownValue) {
        checkHeld(node);
      }
    }
    if (node.kind() == NodeKind.REGISTER) {
      checkListed(node);
    }
    List<PatternNode> children = node.children();
    if (node.isGeneric() && node.resultCount() > 0 && !children.isEmpty()) {
      checkHeld(node);
    }
    for (PatternNode child : children) {
      visitSource(child, node.isGeneric() && !TAKE_CONSTANTS.contains(node.opcode()));
    }
  }

  private void checkHeld(PatternNode node) {
    List<Integer> modes = pattern.modes();
    for (int mode : modes) {
      ValueType type = node.type(mode);
      if (patterns.isHeld(type) || !(type.isInteger() || type.isFloat())) {
        return;
      }
    }
    report(TYPE_NOT_HELD, node.head(), node.type(modes.get(0)).name());
  }

  /** A selector copies the value to the register, and only {@code Uses} keeps that copy alive. */
  private void checkListed(PatternNode register) {
    Instruction root = pattern.result().instruction().orElse(null);
    if (root != null
        && root.def().equals(pattern.def())
        && register.name().isEmpty()
        && !root.implicitReads().contains(register.def().orElseThrow())) {
      report(NOT_AN_IMPLICIT_USE, register.head(), root.name());
    }
  }

  private void visitResult(PatternNode node) {
    Instruction instruction = node.instruction().orElse(null);
    for (PatternNode child : node.children()) {
      Operand operand = child.operand().orElse(null);
      if (instruction != null && operand != null && !child.isDefault()) {
        checkHome(instruction, operand, child);
        if (child.kind() == NodeKind.NUMBER) {
          checkFits(instruction, operand.flat().get(0), child.number());
        }
      }
      visitResult(child);
    }
  }

  private void checkHome(Instruction instruction, Operand operand, PatternNode child) {
    Home wanted = operand.parts().size() > 1 ? Home.UNKNOWN : homeOf(operand.flat().get(0).kind());
    Home given = wanted == Home.UNKNOWN ? wanted : homeOf(child);
    if (given == wanted || given == Home.UNKNOWN) {
      return;
    }
    // ARM declares as numbers the register of a condition, and the list that ends an instruction.
    int index = instruction.operands().indexOf(operand);
    boolean isDisguised =
        index < 0
            ? child.kind() == NodeKind.REGISTER
            : instruction.isVariadic() && index == instruction.operands().size() - 1;
    if (wanted == Home.REGISTER) {
      report(IMMEDIATE_FOR_REGISTER, operand, instruction.name(), child.head());
    } else if (!isDisguised) {
      report(REGISTER_FOR_IMMEDIATE, operand, instruction.name(), child.head());
    }
  }

  /** Where the operand's kind does not say what it can be, the width of its field does. */
  private void checkFits(Instruction instruction, Operand operand, long number) {
    ImmediateValues values = operand.kind().values().orElse(null);
    if (values != null) {
      if (!values.contains(number)) {
        report(CONSTANT_TOO_WIDE, number, operand, instruction.name(), "be " + values.describe());
      }
      return;
    }
    for (Encoding encoding : encodings.of(instruction)) {
      OperandField field = encoding.fieldOf(operand).orElse(null);
      if (field != null
          && field.coding() instanceof Coding.Plain
          && encodings.isWholeTruth(encoding.def())
          && !TypeSolver.fits(number, field.width())) {
        report(
            CONSTANT_TOO_WIDE,
            number,
            operand,
            instruction.name(),
            "have " + field.width() + " bits");
      }
    }
  }

  private void report(DefProblem problem, Object... arguments) {
    Diagnostic mistake = Strictness.blaming(pattern.def(), problem.in(pattern.def(), arguments));
    found.add(patterns.javaWords().reword(pattern.def(), mistake));
  }

  private static Home homeOf(OperandKind kind) {
    if (kind.registerClass().isPresent()) {
      // A kind with an operand type of its own may take constants too, as AMDGPU's sources do.
      return kind.operandType().equals("OPERAND_REGISTER") ? Home.REGISTER : Home.UNKNOWN;
    }
    if (kind.isPointerRegister()) {
      return Home.REGISTER;
    }
    boolean isPlain = kind.valueType().isPresent() && kind.operandType().equals("OPERAND_UNKNOWN");
    return isPlain || kind.isImmediate() || kind.def().isSubclassOf("ImmLeaf")
        ? Home.IMMEDIATE
        : Home.UNKNOWN;
  }

  private Home homeOf(PatternNode child) {
    return switch (child.kind()) {
      case NUMBER -> Home.IMMEDIATE;
      case OPERATION -> child.is("imm") || child.is("timm") ? Home.IMMEDIATE : Home.UNKNOWN;
      case INSTRUCTION, REGISTER -> Home.REGISTER;
      case VALUE -> homes.getOrDefault(child.name(), Home.UNKNOWN);
      default -> Home.UNKNOWN;
    };
  }
}
