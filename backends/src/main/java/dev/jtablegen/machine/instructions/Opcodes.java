package dev.jtablegen.machine.instructions;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.FixedOpcodes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the instructions as LLVM does: the target-independent ones, then the target's pseudo
 * instructions by name, then its others by name. A target-independent instruction that the
 * description lacks leaves a gap, so the numbers are the same with the prelude as with LLVM's
 * files.
 */
public final class Opcodes {
  private final Map<DefRecord, Integer> opcodes = new LinkedHashMap<>();
  private final int firstTargetOpcode;

  private Opcodes(RecordSet records) {
    List<String> fixed = FixedOpcodes.of(records);
    firstTargetOpcode = fixed.size();
    for (int opcode = 0; opcode < fixed.size(); opcode++) {
      DefRecord def = records.findDef(fixed.get(opcode)).orElse(null);
      if (def != null && isTargetIndependent(def)) {
        opcodes.put(def, opcode);
      }
    }
    List<DefRecord> pseudos = new ArrayList<>();
    List<DefRecord> others = new ArrayList<>();
    for (DefRecord def : records.unsortedInstancesOf("Instruction")) {
      if (!opcodes.containsKey(def) && !FixedOpcodes.isSpecialisation(def)) {
        (isPseudo(def) ? pseudos : others).add(def);
      }
    }
    int next = firstTargetOpcode;
    for (List<DefRecord> group : List.of(pseudos, others)) {
      group.sort((a, b) -> a.name().compareTo(b.name()));
      for (DefRecord def : group) {
        opcodes.put(def, next++);
      }
    }
  }

  public static Opcodes of(Job job) {
    return job.shared(Opcodes.class, asker -> new Opcodes(asker.records()));
  }

  /** Whether an instruction is one of those that LLVM gives every target, or restates one. */
  public static boolean isTargetIndependent(DefRecord instruction) {
    return FixedOpcodes.includes(instruction) || FixedOpcodes.isSpecialisation(instruction);
  }

  public static boolean isPseudo(DefRecord instruction) {
    return Instruction.states(instruction, Trait.PSEUDO);
  }

  /** Every instruction, in order of opcode. */
  public List<DefRecord> instructions() {
    return List.copyOf(opcodes.keySet());
  }

  public int opcodeOf(DefRecord instruction) {
    return requireNonNull(opcodes.get(instruction), instruction.name());
  }

  /** One more than the highest opcode. */
  public int limit() {
    return opcodes.isEmpty() ? 0 : Collections.max(opcodes.values()) + 1;
  }

  /** The number of target-independent opcodes. */
  public int firstTargetOpcode() {
    return firstTargetOpcode;
  }
}
