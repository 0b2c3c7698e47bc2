package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.rules.Binding;
import dev.jtablegen.machine.rules.Call;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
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
final class Rewrite {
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
  private final List<Line> guards = new ArrayList<>();
  private final Deque<Line> temporaries = new ArrayDeque<>();
  private final List<Line> steps = new ArrayList<>();
  private final Map<String, Integer> recordedTypes = new HashMap<>();
  private final Map<String, Integer> temporaryIds = new HashMap<>();
  private int temporaryCount;
  private int built;

  Rewrite(Rule rule, Variant variant, Pools pools) {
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
      steps.add(Line.of("GIR_DoneWithCustomAction").note("Fn").value(2, pools.action(code)));
    } else {
      steps.add(Line.of("GIR_EraseRootFromParent_Done"));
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
  List<Call> tableConditions() {
    List<Call> conditions = new ArrayList<>();
    for (Call condition : variant.conditions()) {
      if (!isInAction(condition)) {
        conditions.add(condition);
      }
    }
    return conditions;
  }

  Map<String, Integer> recordedTypes() {
    return recordedTypes;
  }

  /** The lines that follow the match; {@code title} goes before the first new instruction. */
  List<Line> lines(String title) {
    List<Line> lines = new ArrayList<>(guards);
    if (variant.instructions().size() > 1) {
      lines.add(
          Line.of("GIM_CheckIsSafeToFold")
              .note("NumInsns")
              .value(1, variant.instructions().size() - 1L));
    }
    lines.addAll(temporaries);
    lines.add(Line.saying(title));
    lines.addAll(steps);
    return lines;
  }

  private boolean isInAction(Call condition) {
    return rule.hasActions() && condition.snippet().owner().equals(rule.def());
  }

  private String actionCode() {
    StringBuilder code = new StringBuilder();
    for (Binding.Data data : rule.data()) {
      code.append(data.cppType()).append(' ').append(CppSpelling.variable(data)).append(";\n");
    }
    String heading = "// Match Patterns\n";
    for (Call condition : variant.conditions()) {
      if (isInAction(condition)) {
        code.append(heading)
            .append("if(![&](){")
            .append(CppSpelling.code(variant, condition))
            .append("}()) {\n  return false;\n}\n");
        heading = "";
      }
    }
    code.append("// Apply Patterns");
    for (Call action : variant.actions()) {
      code.append('\n').append(CppSpelling.code(variant, action));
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
    int position = CppSpelling.position(variant, with);
    guards.add(
        replacing("GIM_CheckCanReplaceReg", old)
            .index("NewInsnId", with.instruction())
            .index("NewOpIdx", position));
    steps.add(
        replacing("GIR_ReplaceReg", old)
            .index("NewInsnId", with.instruction())
            .index("NewOpIdx", position));
  }

  private Line replacing(String instruction, Slot old) {
    return Line.of(instruction)
        .index("OldInsnID", old.instruction())
        .index("OldOpIdx", CppSpelling.position(variant, old));
  }

  private void build(Step.Build build, int id) {
    Operation operation = build.operation();
    Line start = id == 0 ? Line.of("GIR_BuildRootMI") : Line.of("GIR_BuildMI").index("InsnID", id);
    steps.add(start.note("Opcode").value(2, CppSpelling.opcode(operation)));
    for (Step.Result result : build.results()) {
      if (variant.values().containsKey(result.name())) {
        steps.add(copy(id, result.name()));
      } else {
        int temporary = newTemporary(result.type(), null);
        temporaryIds.put(result.name(), temporary);
        steps.add(
            Line.of("GIR_AddTempRegister")
                .index("InsnID", id)
                .index("TempRegID", temporary)
                .note("TempRegFlags")
                .value(2, "RegState::Define"));
      }
    }
    if (operation.intrinsic() != null) {
      steps.add(
          Line.of("GIR_AddIntrinsicID")
              .index("MI", id)
              .value(2, CppSpelling.intrinsic(operation.intrinsic())));
    }
    for (Step.Input input : build.inputs()) {
      steps.add(input(id, input));
    }
    if (operation.opcode().is(Trait.LOADS) || operation.opcode().is(Trait.STORES)) {
      Line merge =
          Line.of("GIR_MergeMemOperands")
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
    steps.add(Line.of("GIR_CopyMIFlags").index("InsnID", id).index("OldInsnID", source.index()));
  }

  private void changeFlags(String instruction, int id, List<DefRecord> flags) {
    if (!flags.isEmpty()) {
      steps.add(
          Line.of(instruction)
              .index("InsnID", id)
              .value(4, CppSpelling.union(CppSpelling.flags(flags))));
    }
  }

  private Line input(int id, Step.Input input) {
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
      return withType(Line.of("GIR_AddCImm").index("InsnID", id).note("Type"), immediate.type())
          .note("Imm")
          .value(8, value);
    }
    boolean small = value == (byte) value;
    return Line.of(small ? "GIR_AddImm8" : "GIR_AddImm")
        .index("InsnID", id)
        .note("Imm")
        .value(small ? 1 : 8, value);
  }

  private Line copy(int id, String name) {
    Slot slot = variant.value(name);
    boolean pack = slot.type() instanceof OperandType.Pack;
    Line line =
        !pack && id == 0 && slot.instruction() == 0
            ? Line.of("GIR_RootToRootCopy")
            : Line.of(pack ? "GIR_CopyRemaining" : "GIR_Copy")
                .index("NewInsnID", id)
                .index("OldInsnID", slot.instruction());
    return line.index("OpIdx", CppSpelling.position(variant, slot)).comment(name);
  }

  private static Line use(int id, int temporary) {
    return Line.of("GIR_AddSimpleTempRegister").index("InsnID", id).index("TempRegID", temporary);
  }

  /** Makes a register, newest first, ahead of all the new instructions. */
  private int newTemporary(OperandType type, @Nullable Long constant) {
    int id = temporaryCount++;
    if (constant != null) {
      temporaries.push(
          Line.of("GIR_BuildConstant").index("TempRegID", id).note("Val").value(8, constant));
    }
    temporaries.push(
        withType(Line.of("GIR_MakeTempReg").index("TempRegID", id).note("TypeID"), type));
    return id;
  }

  private Line withType(Line line, OperandType type) {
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
