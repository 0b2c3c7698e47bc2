package dev.jtablegen.backend.combiner.analysis;

import static dev.jtablegen.backend.instructions.InstructionProblem.MALFORMED_INSTRUCTION;

import dev.jtablegen.backend.combiner.model.Operation;
import dev.jtablegen.backend.instructions.Opcode;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Reads the instructions and intrinsics that rules name, each once and only when it is named. */
final class Operations {

  private final RecordSet records;
  private final Map<DefRecord, Operation> known = new HashMap<>();

  Operations(RecordSet records) {
    this.records = records;
  }

  Operation of(DefRecord def) {
    Operation operation = known.get(def);
    if (operation == null) {
      operation = def.isSubclassOf("Intrinsic") ? intrinsic(def) : instruction(def);
      known.put(def, operation);
    }
    return operation;
  }

  private static Operation instruction(DefRecord def) {
    Opcode opcode = Opcode.of(def);
    boolean pinned = opcode.hasEffects() || opcode.may("mayLoad") || opcode.has("isConvergent");
    return new Operation(opcode, null, !pinned);
  }

  private Operation intrinsic(DefRecord def) {
    Set<String> properties = new HashSet<>();
    for (DefRecord property : def.getDefs("IntrProperties")) {
      properties.add(property.name());
    }
    boolean convergent = properties.contains("IntrConvergent");
    boolean effects = properties.contains("IntrHasSideEffects");
    String name =
        "G_INTRINSIC" + (convergent ? "_CONVERGENT" : "") + (effects ? "_W_SIDE_EFFECTS" : "");
    DefRecord call =
        records
            .findDef(name)
            .orElseThrow(
                () ->
                    MALFORMED_INSTRUCTION.thrownAbout(
                        def, "is called through " + name + ", which is not defined"));
    return new Operation(
        of(call).opcode(), def, properties.contains("IntrNoMem") && !convergent && !effects);
  }
}
