package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Binding;
import dev.jtablegen.machine.rules.Call;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Turns the match of one variant into checks. */
final class MatchChecks {
  private final Variant variant;
  private final Pools pools;
  private final Opcodes opcodes;
  private final Map<String, Integer> recordedTypes;

  /** {@code recordedTypes} numbers the operands whose types the replacement needs. */
  MatchChecks(Variant variant, Pools pools, Opcodes opcodes, Map<String, Integer> recordedTypes) {
    this.variant = variant;
    this.pools = pools;
    this.opcodes = opcodes;
    this.recordedTypes = recordedTypes;
  }

  /** All the checks, ending with {@code conditions}. */
  InstructionChecks with(List<Call> conditions) {
    InstructionChecks root = instruction(variant.root());
    for (Call condition : conditions) {
      Line line =
          Line.of("GIM_CheckCxxInsnPredicate")
              .index("MI", 0)
              .note("FnId")
              .value(2, pools.condition(CppSpelling.code(variant, condition)));
      root.own()
          .add(
              readsOnlyTheRoot(condition)
                  ? Check.of(Check.Kind.CODE, line)
                  : new Check(Check.Kind.CODE, line, null, null, null));
    }
    return root;
  }

  /** A shared check runs before any instruction but the root has been looked up. */
  private static boolean readsOnlyTheRoot(Call condition) {
    for (Binding argument : condition.arguments()) {
      if ((argument instanceof Slot slot && slot.instruction() > 0)
          || (argument instanceof Binding.Instruction other && other.index() > 0)) {
        return false;
      }
    }
    return true;
  }

  private InstructionChecks instruction(Matched matched) {
    int index = matched.index();
    Operation operation = matched.operation();
    String opcode = CppSpelling.opcode(operation);
    List<Check> own = new ArrayList<>();
    own.add(
        Check.choosing(
            Check.Kind.OPCODE,
            Line.of("GIM_CheckOpcode").index("MI", index).value(2, opcode),
            new Check.Choice(-1, opcodes.opcodeOf(operation.opcode().def()), opcode)));
    addFlags("GIM_MIFlags", index, matched.flags().set(), own);
    addFlags("GIM_MIFlagsNot", index, matched.flags().clear(), own);

    List<OperandChecks> operands = new ArrayList<>();
    if (operation.intrinsic() != null) {
      OperandChecks id = new OperandChecks("");
      id.add(
          Check.of(
              Check.Kind.INTRINSIC,
              Line.of("GIM_CheckIntrinsicID")
                  .index("MI", index)
                  .index("Op", matched.results())
                  .value(2, CppSpelling.intrinsic(operation.intrinsic()))));
      operands.add(id);
    }
    for (Slot slot : matched.operands()) {
      operands.add(operand(slot));
    }

    Check exactCount = null;
    OperandType.Pack pack = matched.pack();
    if (pack != null) {
      own.add(count("GE", index, operands.size() - 1 + pack.min()));
      if (pack.max() > 0) {
        own.add(count("LE", index, operands.size() - 1 + pack.max()));
      }
    } else if (operation.opcode().isVariadic() && !operands.isEmpty()) {
      exactCount = count("", index, operands.size());
    }
    // An only result is the very value that led to its instruction.
    boolean trustsFirstResult =
        index > 0 && operation.intrinsic() == null && matched.results() <= 1;
    return new InstructionChecks(
        operation.opcode().name(), own, exactCount, operands, trustsFirstResult);
  }

  private static void addFlags(
      String test, int instruction, List<DefRecord> flags, List<Check> checks) {
    if (!flags.isEmpty()) {
      checks.add(
          Check.of(
              Check.Kind.FLAGS,
              Line.of(test)
                  .index("MI", instruction)
                  .value(4, CppSpelling.union(new TreeSet<>(CppSpelling.flags(flags))))));
    }
  }

  private static Check count(String comparison, int instruction, int count) {
    return Check.of(
        Check.Kind.OPERAND_COUNT,
        Line.of("GIM_CheckNumOperands" + comparison)
            .index("MI", instruction)
            .index("Expected", count));
  }

  private OperandChecks operand(Slot slot) {
    int position = CppSpelling.position(variant, slot);
    OperandChecks checks =
        new OperandChecks(
            "MIs["
                + slot.instruction()
                + "] "
                + (slot.name().isEmpty() ? "Operand " + position : slot.name()));
    Slot first = slot.repeats();
    if (first != null) {
      checks.add(same(slot, first));
    }
    Slot.Constant constant = slot.constant();
    if (constant != null
        && (first == null
            || first.constant() == null
            || first.constant().value() != constant.value())) {
      checks.add(constant(slot, constant));
    }
    if (first == null && slot.type() instanceof OperandType.Fixed type) {
      checks.add(type(slot, type));
    }
    if (slot.fragmentType() instanceof OperandType.Fixed type
        && !type.isLike(slot.type())
        && !(first != null && type.isLike(first.fragmentType()))) {
      checks.add(type(slot, type));
    }
    if (slot.definition() >= 0) {
      checks.add(definition(slot));
    }
    Integer recorded = recordedTypes.get(slot.name());
    if (first == null && recorded != null) {
      checks.add(
          Check.of(
              Check.Kind.RECORD_TYPE,
              on("GIM_RecordRegType", slot, "Op").note("TempTypeIdx").value(1, recorded)));
    }
    return checks;
  }

  private Check type(Slot slot, OperandType.Fixed type) {
    int position = CppSpelling.position(variant, slot);
    Line line =
        slot.instruction() == 0
            ? Line.of("GIM_RootCheckType").index("Op", position)
            : on("GIM_CheckType", slot, "Op");
    String name = pools.type(type);
    return Check.choosing(
        Check.Kind.TYPE,
        line.note("Type").value(1, name),
        new Check.Choice(position, type.code(), name));
  }

  private Check same(Slot slot, Slot first) {
    Line line =
        on("GIM_CheckIsSameOperandIgnoreCopies", slot, "OpIdx")
            .index("OtherMI", first.instruction())
            .index("OtherOpIdx", CppSpelling.position(variant, first));
    return new Check(
        Check.Kind.SAME_OPERAND,
        line,
        first.instruction() == 0 ? line + slot.name() : null,
        null,
        null);
  }

  private Check constant(Slot slot, Slot.Constant constant) {
    long value = constant.value();
    if (constant.isImmediate()) {
      return Check.of(Check.Kind.IMMEDIATE, on("GIM_CheckLiteralInt", slot, "Op").value(8, value));
    }
    boolean small = value == (byte) value;
    return Check.of(
        Check.Kind.CONSTANT,
        on(small ? "GIM_CheckConstantInt8" : "GIM_CheckConstantInt", slot, "Op")
            .value(small ? 1 : 8, value));
  }

  private Check definition(Slot slot) {
    InstructionChecks nested = instruction(variant.instructions().get(slot.definition()));
    Line line =
        Line.of("GIM_RecordInsnIgnoreCopies")
            .index("DefineMI", slot.definition())
            .index("MI", slot.instruction())
            .index("OpIdx", CppSpelling.position(variant, slot))
            .comment("MIs[" + slot.definition() + "]");
    return new Check(
        nested.opcode().equals("G_CONSTANT")
            ? Check.Kind.CONSTANT_DEFINITION
            : Check.Kind.DEFINITION,
        line,
        null,
        null,
        nested);
  }

  private Line on(String test, Slot slot, String note) {
    return Line.of(test)
        .index("MI", slot.instruction())
        .index(note, CppSpelling.position(variant, slot));
  }
}
