package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.llvm.Held;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.intrinsics.IntrinsicProperties;
import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.intrinsics.IrType;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the instructions and intrinsics that rules name, each once and only when it is named. */
public final class Mnemonics {
  private final Job job;
  private final Intrinsics intrinsics;
  private final Map<DefRecord, Mnemonic> known = new HashMap<>();

  public Mnemonics(Job job) {
    this.job = job;
    this.intrinsics = new Intrinsics(job);
  }

  public Mnemonic of(DefRecord def) {
    Mnemonic mnemonic = known.get(def);
    if (mnemonic == null) {
      mnemonic = def.isSubclassOf("Intrinsic") ? intrinsic(def) : instruction(def);
      known.put(def, mnemonic);
    }
    return mnemonic;
  }

  private Mnemonic instruction(DefRecord def) {
    Instruction opcode = Instructions.of(job).get(def);
    boolean pinned = opcode.hasEffects() || opcode.may(Trait.LOADS) || opcode.is(Trait.CONVERGENT);
    return new Mnemonic(opcode, null, !pinned, GenericOpcodes.heldBy(def.name()), List.of(), 0);
  }

  private Mnemonic intrinsic(DefRecord def) {
    IntrinsicProperties properties = intrinsics.propertiesOf(def);
    String name = properties.callOpcode();
    DefRecord call = job.records().findDef(name).orElse(null);
    if (call == null) {
      throw MALFORMED_INSTRUCTION.thrownAbout(
          def, "is called through " + name + ", which is not defined");
    }
    IntrinsicSignature declared = intrinsics.signatureOf(def);
    Map<Integer, Held> held = new HashMap<>();
    List<OperandType.@Nullable Fixed> signature = new ArrayList<>();
    for (IrType type : declared.types()) {
      if (properties.isImmediate(signature.size() - declared.resultCount())) {
        held.put(signature.size(), Held.INTEGER);
      }
      signature.add(
          type.kind() == IrType.Kind.FIXED ? OperandType.Fixed.of(type.valueType()) : null);
    }
    boolean isPure = !properties.hasSideEffects() && !properties.has(FunctionAttribute.CONVERGENT);
    return new Mnemonic(
        of(call).instruction(), def, isPure, held, signature, declared.resultCount());
  }
}
