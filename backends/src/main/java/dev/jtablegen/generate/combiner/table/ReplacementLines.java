package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.SnippetUse;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines of a table that replace the root of one variant. */
final class ReplacementLines {
  /** The table numbers recorded types from -1 down, in a signed byte. */
  private static final int MAX_RECORDED_TYPES = 128;

  /** The interpreter ends by adding the root's flags to each instruction that is left in OutMIs. */
  private static final String FINISH_WITH_STATED_FLAGS =
      "OutMIs.clear(); // The new instructions have their flags already.\n"
          + "State.MIs[0]->eraseFromParent();";

  private final Rule rule;
  private final Variant variant;
  private final Pools pools;
  private final boolean statesFlags;
  private final List<TableLine> guards = new ArrayList<>();
  private final Deque<TableLine> temporaries = new ArrayDeque<>();
  private final List<TableLine> steps = new ArrayList<>();
  private final Map<String, Integer> recordedTypes = new HashMap<>();
  private final Map<String, Integer> temporaryIds = new HashMap<>();
  private int temporaryCount;
  private int built;

  ReplacementLines(Rule rule, Variant variant, Pools pools) {
    this.rule = rule;
    this.variant = variant;
    this.pools = pools;
    this.statesFlags = statesFlags(rule);
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build) {
        build(build, built++);
      } else {
        replace((Step.Replace) step);
      }
    }
    if (rule.hasActions() || statesFlags) {
      String code = rule.hasActions() ? actionCode() : FINISH_WITH_STATED_FLAGS;
      steps.add(TableLine.of("GIR_DoneWithCustomAction").note("Fn").value(2, pools.action(code)));
    } else {
      steps.add(TableLine.of("GIR_EraseRootFromParent_Done"));
    }
  }

  /** LLVM's interpreter compares and builds integers, but nothing else that an operand can hold. */
  static void expectInteger(Rule rule, Mnemonic mnemonic, @Nullable Held held) {
    if (held != null && held != Held.INTEGER) {
      String reason = "a number in a match table is an integer; name the operand, or use code";
      throw CombinerProblem.OPERAND_KIND.thrownAbout(rule.def(), mnemonic.name(), held, reason);
    }
  }

  /** Whether the root's flags could undo what the rule says of a new instruction. */
  private static boolean statesFlags(Rule rule) {
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build
          && (rule.keepsOrderAndFlags() || !build.flags().clear().isEmpty())) {
        return true;
      }
    }
    return false;
  }

  /** The conditions that the table tests itself; the others are part of the custom action. */
  List<SnippetUse> tableConditions() {
    List<SnippetUse> conditions = new ArrayList<>(variant.conditions());
    conditions.removeIf(this::isInAction);
    return conditions;
  }

  Map<String, Integer> recordedTypes() {
    return recordedTypes;
  }

  /** The lines that follow the match; {@code title} goes before the first new instruction. */
  List<TableLine> lines(String title) {
    List<TableLine> lines = new ArrayList<>(guards);
    if (variant.instructions().size() > 1) {
      lines.add(
          TableLine.of("GIM_CheckIsSafeToFold")
              .note("NumInsns")
              .value(1, variant.instructions().size() - 1L));
    }
    lines.addAll(temporaries);
    lines.add(TableLine.saying(title));
    lines.addAll(steps);
    return lines;
  }

  private boolean isInAction(SnippetUse condition) {
    return rule.hasActions() && condition.snippet().owner().equals(rule.def());
  }

  private String actionCode() {
    StringBuilder code = new StringBuilder();
    for (Referent.Data data : rule.data()) {
      code.append(data.cppType()).append(' ').append(CppSpelling.variable(data)).append(";\n");
    }
    String heading = "// Match Patterns\n";
    for (SnippetUse condition : variant.conditions()) {
      if (isInAction(condition)) {
        code.append(heading)
            .append("if(![&](){")
            .append(CppSpelling.code(condition))
            .append("}()) {\n  return false;\n}\n");
        heading = "";
      }
    }
    code.append("// Apply Patterns");
    for (SnippetUse action : variant.actions()) {
      code.append('\n').append(CppSpelling.code(action));
    }
    return code.toString();
  }

  private void replace(Step.Replace replace) {
    Slot old = variant.value(replace.old());
    Integer temporary = temporaryIds.get(replace.with());
    if (temporary != null) {
      steps.add(replacing("GIR_ReplaceRegWithTempReg", old).index("TempRegID", temporary));
      return;
    }
    Slot with = variant.value(replace.with());

    guards.add(replacing("GIM_CheckCanReplaceReg", old, with));
    steps.add(replacing("GIR_ReplaceReg", old, with));
  }

  private TableLine replacing(String instruction, Slot old, Slot with) {
    return replacing(instruction, old)
        .index("NewInsnId", with.instruction())
        .index("NewOpIdx", with.position());
  }

  private TableLine replacing(String instruction, Slot old) {
    return TableLine.of(instruction)
        .index("OldInsnID", old.instruction())
        .index("OldOpIdx", old.position());
  }

  private void build(Step.Build build, int id) {
    Mnemonic mnemonic = build.mnemonic();
    TableLine start =
        id == 0 ? TableLine.of("GIR_BuildRootMI") : TableLine.of("GIR_BuildMI").index("InsnID", id);
    steps.add(start.note("Opcode").value(2, CppSpelling.opcode(mnemonic)));
    for (Step.Result result : build.results()) {
      if (variant.values().containsKey(result.name())) {
        steps.add(copy(id, result.name()));
      } else {
        int temporary = newTemporary(result.type(), null);
        temporaryIds.put(result.name(), temporary);
        steps.add(
            TableLine.of("GIR_AddTempRegister")
                .index("InsnID", id)
                .index("TempRegID", temporary)
                .note("TempRegFlags")
                .value(2, "RegState::Define"));
      }
    }
    if (mnemonic.intrinsic() != null) {
      steps.add(
          TableLine.of("GIR_AddIntrinsicID")
              .index("MI", id)
              .value(2, CppSpelling.intrinsic(mnemonic.intrinsic())));
    }
    for (Step.Input input : build.inputs()) {
      if (input instanceof Step.Immediate immediate) {
        expectInteger(rule, mnemonic, immediate.held());
      }
      steps.add(input(id, input));
    }
    if (mnemonic.instruction().is(Trait.LOADS) || mnemonic.instruction().is(Trait.STORES)) {
      TableLine merge =
          TableLine.of("GIR_MergeMemOperands")
              .index("InsnID", id)
              .note("NumInsns")
              .value(1, variant.instructions().size())
              .note("MergeInsnID's");
      for (Matched matched : variant.instructions()) {
        merge.index(matched.index());
      }
      steps.add(merge);
    }
    if (statesFlags && !rule.keepsOrderAndFlags()) {
      // LLVM's rules count on the root's flags, but for those that they clear.
      copyFlags(id, variant.root());
    }
    for (String source : build.flags().copiedFrom()) {
      copyFlags(id, variant.instruction(source));
    }
    changeFlags("GIR_SetMIFlags", id, build.flags().set());
    changeFlags("GIR_UnsetMIFlags", id, build.flags().clear());
  }

  private void copyFlags(int id, Matched source) {
    steps.add(
        TableLine.of("GIR_CopyMIFlags").index("InsnID", id).index("OldInsnID", source.index()));
  }

  private void changeFlags(String instruction, int id, List<DefRecord> flags) {
    if (!flags.isEmpty()) {
      steps.add(
          TableLine.of(instruction)
              .index("InsnID", id)
              .value(4, CppSpelling.union(CppSpelling.flags(flags))));
    }
  }

  private TableLine input(int id, Step.Input input) {
    if (input instanceof Step.Named named) {
      Integer temporary = temporaryIds.get(named.name());
      return temporary == null ? copy(id, named.name()) : use(id, temporary);
    }
    if (input instanceof Step.Constant constant) {
      return use(id, newTemporary(constant.type(), constant.value()));
    }
    Step.Immediate immediate = (Step.Immediate) input;
    long value = immediate.value();
    if (immediate.type() != null) {
      return withType(
              TableLine.of("GIR_AddCImm").index("InsnID", id).note("Type"), immediate.type())
          .note("Imm")
          .value(8, value);
    }
    boolean small = value == (byte) value;
    return TableLine.of(small ? "GIR_AddImm8" : "GIR_AddImm")
        .index("InsnID", id)
        .note("Imm")
        .value(small ? 1 : 8, value);
  }

  private TableLine copy(int id, String name) {
    Slot slot = variant.value(name);
    boolean pack = slot.type() instanceof OperandType.Pack;
    TableLine line =
        !pack && id == 0 && slot.instruction() == 0
            ? TableLine.of("GIR_RootToRootCopy")
            : TableLine.of(pack ? "GIR_CopyRemaining" : "GIR_Copy")
                .index("NewInsnID", id)
                .index("OldInsnID", slot.instruction());
    return line.index("OpIdx", slot.position()).comment(name);
  }

  private static TableLine use(int id, int temporary) {
    return TableLine.of("GIR_AddSimpleTempRegister")
        .index("InsnID", id)
        .index("TempRegID", temporary);
  }

  /** Makes a register, newest first, ahead of all the new instructions. */
  private int newTemporary(OperandType type, @Nullable Long constant) {
    int id = temporaryCount++;
    if (constant != null) {
      temporaries.push(
          TableLine.of("GIR_BuildConstant").index("TempRegID", id).note("Val").value(8, constant));
    }
    temporaries.push(
        withType(TableLine.of("GIR_MakeTempReg").index("TempRegID", id).note("TypeID"), type));
    return id;
  }

  private TableLine withType(TableLine line, OperandType type) {
    if (type instanceof OperandType.Like like) {
      Integer earlier = recordedTypes.putIfAbsent(like.operand(), -1 - recordedTypes.size());
      if (recordedTypes.size() > MAX_RECORDED_TYPES) {
        throw CombinerProblem.COMBINER_LIMIT.thrownAbout(
            rule.def(), MAX_RECORDED_TYPES, "types to take from its match");
      }
      return line.value(1, earlier == null ? -recordedTypes.size() : earlier);
    }
    return line.value(1, pools.type((OperandType.Fixed) type));
  }
}
