package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.intrinsics.IntrinsicProperties;
import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.intrinsics.IrType;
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
  private final Intrinsics intrinsics;
  private final Map<DefRecord, Operation> known = new HashMap<>();

  Operations(Job job) {
    this.job = job;
    this.intrinsics = new Intrinsics(job);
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
    return new Operation(opcode, null, !pinned, heldBy(def), List.of(), 0);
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
    IntrinsicProperties properties = intrinsics.propertiesOf(def);
    String name = properties.callOpcode();
    DefRecord call =
        job.records()
            .findDef(name)
            .orElseThrow(
                () ->
                    MALFORMED_INSTRUCTION.thrownAbout(
                        def, "is called through " + name + ", which is not defined"));
    IntrinsicSignature declared = intrinsics.signatureOf(def);
    Map<Integer, Held> held = new HashMap<>();
    List<OperandType.@Nullable Fixed> signature = new ArrayList<>();
    for (IrType type : declared.types()) {
      if (properties.isImmediate(signature.size() - declared.resultCount())) {
        held.put(signature.size(), Held.INTEGER);
      }
      signature.add(
          type.kind() == IrType.Kind.FIXED ? OperandType.Fixed.of(type.valueType().def()) : null);
    }
    boolean isPure = !properties.hasSideEffects() && !properties.has(FunctionAttribute.CONVERGENT);
    return new Operation(of(call).opcode(), def, isPure, held, signature, declared.resultCount());
  }
}
