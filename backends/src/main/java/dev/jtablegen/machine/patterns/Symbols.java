package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.MISPLACED_SET;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_A_NODE;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads each def that patterns mention once, for all threads. */
final class Symbols {
  /** What an instruction that C++ expands is taken to cost, beyond that of a real one. */
  private static final int CUSTOM_INSERTER_COST = 10;

  final AllowedTypes allowed;
  private final Instructions instructions;
  private final Profiles profiles;
  private final Map<OperandKind, List<Tree>> defaults = new ConcurrentHashMap<>();
  private final Map<DefRecord, PatternSymbol> known = new ConcurrentHashMap<>();

  Symbols(Job job, AllowedTypes allowed) {
    this.instructions = Instructions.of(job);
    this.allowed = allowed;
    this.profiles = new Profiles(new Intrinsics(job), allowed);
  }

  PatternSymbol of(DefRecord def) {
    PatternSymbol symbol = known.get(def);
    if (symbol != null) {
      return symbol;
    }
    PatternSymbol read = read(def);
    PatternSymbol earlier = known.putIfAbsent(def, read);
    return earlier == null ? read : earlier;
  }

  private PatternSymbol read(DefRecord def) {
    if (def.isSubclassOf("Instruction")) {
      return instruction(def);
    }
    if (def.isSubclassOf("PatFrags")) {
      PatternSymbol fragment = new PatternSymbol(def, null);
      FragmentCondition condition = new FragmentCondition(def);
      fragment.condition = condition.asksNothing() ? null : condition;
      return fragment;
    }
    if (def.isSubclassOf("SDNode")) {
      return profiles.operation(def);
    }
    if (def.isSubclassOf("Intrinsic")) {
      return profiles.intrinsic(def);
    }
    if (def.isSubclassOf("ComplexPattern")) {
      return complex(def);
    }
    if (def.isSubclassOf("SDNodeXForm")) {
      PatternSymbol transform = new PatternSymbol(def, NodeKind.TRANSFORM);
      transform.operandCount = 1;
      transform.hook = def.getString("XFormFunction").strip();
      return transform;
    }
    return leaf(def);
  }

  private PatternSymbol complex(DefRecord def) {
    PatternSymbol complex = new PatternSymbol(def, NodeKind.COMPLEX);
    complex.width = def.getInt("NumOperands");
    complex.hook = def.getString("SelectFunc");
    complex.operandCount = PatternSymbol.ANY_COUNT;
    int stated = def.getInt("Complexity");
    complex.weight = stated == -1 ? Complexity.NODE * complex.width : stated;
    DefRecord type = def.getDef("Ty");
    complex.types = type.name().equals("untyped") ? null : allowed.ofType(type);
    return complex;
  }

  private PatternSymbol leaf(DefRecord def) {
    if (def.isSubclassOf("ValueType")) {
      return typed(def, NodeKind.TYPE, allowed.ofType(def));
    }
    if (def.isSubclassOf("Register")) {
      return typed(def, NodeKind.REGISTER, allowed.ofRegister(def));
    }
    if (def.isSubclassOf("SubRegIndex")) {
      return typed(def, NodeKind.SUB_REGISTER_INDEX, allowed.index);
    }
    if (def.isSubclassOf("CondCode")) {
      return typed(def, NodeKind.CONDITION_CODE, allowed.other);
    }
    if (def.isSubclassOf("DAGOperand") || def.isSubclassOf("PointerLikeRegClass")) {
      OperandKind kind = instructions.kindOf(def);
      boolean isClass = def.isSubclassOf("RegisterClass");
      PatternSymbol value =
          typed(def, isClass ? NodeKind.REGISTER_CLASS : NodeKind.VALUE, allowed.ofOperand(kind));
      value.operandKind = kind;
      value.width = Math.max(1, kind.parts().size());
      return value;
    }
    if (def.isSubclassOf("unknown_class")) {
      return PatternSymbol.ANY_VALUE;
    }
    return switch (def.name()) {
      case "node", "srcvalue" -> PatternSymbol.ANY_VALUE;
      case "immAllOnesV" -> new PatternSymbol(def, NodeKind.ALL_ONES);
      case "immAllZerosV" -> new PatternSymbol(def, NodeKind.ALL_ZEROS);
      case "zero_reg" -> new PatternSymbol(def, NodeKind.NO_REGISTER);
      case "undef_tied_input" -> new PatternSymbol(def, NodeKind.UNDEFINED);
      case "set", "implicit" -> throw mistake(MISPLACED_SET, def.name());
      default -> throw mistake(NOT_A_NODE, def.name());
    };
  }

  private static PatternSymbol typed(DefRecord def, NodeKind kind, @Nullable Bound types) {
    PatternSymbol symbol = new PatternSymbol(def, kind);
    symbol.types = types;
    return symbol;
  }

  private PatternSymbol instruction(DefRecord def) {
    Instruction instruction = instructions.get(def);
    List<OperandPlace> outputs = new ArrayList<>(1);
    List<OperandPlace> inputs = new ArrayList<>(instruction.operands().size());
    for (Operand operand : instruction.operands()) {
      OperandPlace place = place(instruction, operand);
      (operand.isResult() && !place.hasDefault() ? outputs : inputs).add(place);
    }
    PatternSymbol symbol = new PatternSymbol(def, NodeKind.INSTRUCTION);
    symbol.shape = new InstructionShape(instruction, outputs, inputs);
    // The first implicit def counts as one more result, if its type is beyond doubt.
    List<DefRecord> written = instruction.implicitWrites();
    Bound implicit = written.isEmpty() ? null : of(written.get(0)).types;
    symbol.resultCount = outputs.size() + (implicit != null && implicit.isOneType() ? 1 : 0);
    symbol.operandCount = PatternSymbol.ANY_COUNT;
    symbol.weight = 1 + (instruction.is(Trait.CUSTOM_INSERTER) ? CUSTOM_INSERTER_COST : 0);
    symbol.codeSize = def.has("CodeSize") ? def.getInt("CodeSize") : 0;
    return symbol;
  }

  private OperandPlace place(Instruction owner, Operand operand) {
    List<OperandPlace> parts = new ArrayList<>(operand.parts().size());
    for (Operand part : operand.parts()) {
      parts.add(place(owner, part));
    }
    OperandKind kind = operand.kind();
    boolean hasDefault = kind.selectionDefaults().isPresent();
    return new OperandPlace(
        owner, operand, allowed.ofOperand(kind), List.copyOf(parts), hasDefault);
  }

  /** What fills an operand that has a default, where a pattern leaves it out. */
  List<Tree> defaultsOf(OperandKind kind) {
    List<Tree> trees = defaults.get(kind);
    if (trees == null) {
      trees = new TreeReader(this).defaultsOf(kind);
      defaults.put(kind, trees);
    }
    return trees;
  }
}
