package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.generate.combiner.table.NodeChecks.OperandChecks;
import dev.jtablegen.generate.combiner.table.TableCheck.Kind;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Turns the match of one variant into checks.
 *
 * @param recordedTypes numbers the operands whose types the replacement needs
 */
record MatchChecks(
    Rule rule, Variant variant, Pools pools, Opcodes opcodes, Map<String, Integer> recordedTypes) {
  /** All the checks, ending with {@code conditions}. */
  NodeChecks with(List<SnippetUse> conditions) {
    NodeChecks root = instruction(variant.root());
    for (SnippetUse condition : conditions) {
      TableLine line =
          TableLine.of("GIM_CheckCxxInsnPredicate")
              .index("MI", 0)
              .note("FnId")
              .value(2, pools.condition(CppSpelling.code(condition)));
      String identity = readsOnlyTheRoot(condition) ? line.toString() : null;
      root.own().add(TableCheck.known(Kind.CODE, line, identity));
    }
    return root;
  }

  /** A shared check runs before any instruction but the root has been looked up. */
  private static boolean readsOnlyTheRoot(SnippetUse condition) {
    for (Referent argument : condition.arguments()) {
      if ((argument instanceof Slot slot && slot.instruction() > 0)
          || (argument instanceof Referent.Node other && other.index() > 0)) {
        return false;
      }
    }
    return true;
  }

  private NodeChecks instruction(Matched matched) {
    int index = matched.index();
    Mnemonic mnemonic = matched.mnemonic();
    String opcode = CppSpelling.opcode(mnemonic);
    List<TableCheck> own = new ArrayList<>();
    own.add(
        TableCheck.choosing(
            Kind.OPCODE,
            TableLine.of("GIM_CheckOpcode").index("MI", index).value(2, opcode),
            new TableCheck.Choice(-1, opcodes.opcodeOf(mnemonic.instruction().def()), opcode)));
    addFlags("GIM_MIFlags", index, matched.flags().set(), own);
    addFlags("GIM_MIFlagsNot", index, matched.flags().clear(), own);

    List<OperandChecks> operands = new ArrayList<>();
    if (mnemonic.intrinsic() != null) {
      TableLine id =
          TableLine.of("GIM_CheckIntrinsicID")
              .index("MI", index)
              .index("Op", matched.results())
              .value(2, CppSpelling.intrinsic(mnemonic.intrinsic()));
      operands.add(new OperandChecks("", List.of(TableCheck.of(Kind.INTRINSIC, id))));
    }
    for (Slot slot : matched.operands()) {
      if (slot.constant() != null) {
        ReplacementLines.expectInteger(rule, mnemonic, slot.held());
      }
      operands.add(operand(slot));
    }

    TableCheck exactCount = null;
    OperandType.Pack pack = matched.pack();
    if (pack != null) {
      own.add(count("GE", index, operands.size() - 1 + pack.min()));
      if (pack.max() > 0) {
        own.add(count("LE", index, operands.size() - 1 + pack.max()));
      }
    } else if (mnemonic.instruction().isVariadic() && !operands.isEmpty()) {
      exactCount = count("", index, operands.size());
    }
    // An only result is the very value that led to its instruction.
    boolean trustsFirstResult = index > 0 && mnemonic.intrinsic() == null && matched.results() <= 1;
    return new NodeChecks(
        mnemonic.instruction().name(), own, exactCount, operands, trustsFirstResult);
  }

  private static void addFlags(
      String test, int instruction, List<DefRecord> flags, List<TableCheck> checks) {
    if (!flags.isEmpty()) {
      checks.add(
          TableCheck.of(
              Kind.FLAGS,
              TableLine.of(test)
                  .index("MI", instruction)
                  .value(4, CppSpelling.union(new TreeSet<>(CppSpelling.flags(flags))))));
    }
  }

  private static TableCheck count(String comparison, int instruction, int count) {
    return TableCheck.of(
        Kind.OPERAND_COUNT,
        TableLine.of("GIM_CheckNumOperands" + comparison)
            .index("MI", instruction)
            .index("Expected", count));
  }

  private OperandChecks operand(Slot slot) {
    List<TableCheck> checks = new ArrayList<>();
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
          TableCheck.of(
              Kind.RECORD_TYPE,
              on("GIM_RecordRegType", slot, "Op").note("TempTypeIdx").value(1, recorded)));
    }
    String name = slot.name().isEmpty() ? "Operand " + slot.position() : slot.name();
    return new OperandChecks("MIs[" + slot.instruction() + "] " + name, checks);
  }

  private TableCheck type(Slot slot, OperandType.Fixed type) {
    TableLine line =
        slot.instruction() == 0
            ? TableLine.of("GIM_RootCheckType").index("Op", slot.position())
            : on("GIM_CheckType", slot, "Op");
    String name = pools.type(type);
    return TableCheck.choosing(
        Kind.TYPE,
        line.note("Type").value(1, name),
        new TableCheck.Choice(slot.position(), type.code(), name));
  }

  private TableCheck same(Slot slot, Slot first) {
    TableLine line =
        on("GIM_CheckIsSameOperandIgnoreCopies", slot, "OpIdx")
            .index("OtherMI", first.instruction())
            .index("OtherOpIdx", first.position());
    String identity = first.instruction() == 0 ? line + slot.name() : null;
    return TableCheck.known(Kind.SAME_OPERAND, line, identity);
  }

  private TableCheck constant(Slot slot, Slot.Constant constant) {
    long value = constant.value();
    if (constant.isImmediate()) {
      return TableCheck.of(Kind.IMMEDIATE, on("GIM_CheckLiteralInt", slot, "Op").value(8, value));
    }
    boolean small = value == (byte) value;
    return TableCheck.of(
        Kind.CONSTANT,
        on(small ? "GIM_CheckConstantInt8" : "GIM_CheckConstantInt", slot, "Op")
            .value(small ? 1 : 8, value));
  }

  private TableCheck definition(Slot slot) {
    NodeChecks nested = instruction(variant.instructions().get(slot.definition()));
    TableLine line =
        TableLine.of("GIM_RecordInsnIgnoreCopies")
            .index("DefineMI", slot.definition())
            .index("MI", slot.instruction())
            .index("OpIdx", slot.position())
            .comment("MIs[" + slot.definition() + "]");
    boolean isConstant = nested.opcode().equals(GenericOpcodes.CONSTANT);
    Kind kind = isConstant ? Kind.CONSTANT_DEFINITION : Kind.DEFINITION;
    return new TableCheck(kind, line, null, null, nested);
  }

  private TableLine on(String test, Slot slot, String note) {
    return TableLine.of(test).index("MI", slot.instruction()).index(note, slot.position());
  }
}
