package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.intrinsics.CallFacts;
import dev.jtablegen.machine.rules.Held;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the instructions and intrinsics that rules name, each once and only when it is named. */
final class Operations {
  private final Job job;
  private final Map<DefRecord, Operation> known = new HashMap<>();

  Operations(Job job) {
    this.job = job;
  }

  Operation of(DefRecord def) {
    Operation operation = known.get(def);
    if (operation == null) {
      operation = def.isSubclassOf("Intrinsic") ? intrinsic(def) : instruction(def);
      known.put(def, operation);
    }
    return operation;
  }

  private Operation instruction(DefRecord def) {
    Instruction opcode = Instructions.of(job).get(def);
    boolean pinned = opcode.hasEffects() || opcode.may(Trait.LOADS) || opcode.is(Trait.CONVERGENT);
    return new Operation(opcode, null, !pinned, heldBy(def), List.of());
  }

  /** LLVM declares these operands as {@code unknown}, and only its C++ knows what they hold. */
  private static Map<Integer, Held> heldBy(DefRecord instruction) {
    return switch (instruction.name()) {
      case "G_CONSTANT" -> Map.of(1, Held.INTEGER);
      case "G_IS_FPCLASS", "G_VAARG" -> Map.of(2, Held.INTEGER);
      case "G_FCONSTANT" -> Map.of(1, Held.FLOAT);
      case "G_ICMP", "G_FCMP" -> Map.of(1, Held.COMPARISON);
      case "G_BR" -> Map.of(0, Held.BLOCK);
      case "G_BRCOND" -> Map.of(1, Held.BLOCK);
      case "G_FRAME_INDEX",
          "G_GLOBAL_VALUE",
          "G_BLOCK_ADDR",
          "G_CONSTANT_POOL",
          "G_JUMP_TABLE",
          "G_BRJT" ->
          Map.of(1, Held.SYMBOL);
      case "G_SHUFFLE_VECTOR" -> Map.of(3, Held.MASK);
      default -> Map.of();
    };
  }

  private Operation intrinsic(DefRecord def) {
    CallFacts facts = CallFacts.of(job, def);
    String name = facts.opcode();
    DefRecord call =
        job.records()
            .findDef(name)
            .orElseThrow(
                () ->
                    MALFORMED_INSTRUCTION.thrownAbout(
                        def, "is called through " + name + ", which is not defined"));
    List<DefRecord> types = new ArrayList<>(def.getDefs("RetTypes"));
    Map<Integer, Held> held = new HashMap<>();
    for (int parameter : facts.immediates()) {
      held.put(types.size() + parameter, Held.INTEGER);
    }
    types.addAll(def.getDefs("ParamTypes"));
    List<OperandType.@Nullable Fixed> signature = new ArrayList<>();
    for (DefRecord type : types) {
      signature.add(type.findDef("VT").map(OperandType.Fixed::of).orElse(null));
    }
    boolean isPure = !facts.hasSideEffects() && !facts.isConvergent();
    return new Operation(of(call).opcode(), def, isPure, held, signature);
  }
}
