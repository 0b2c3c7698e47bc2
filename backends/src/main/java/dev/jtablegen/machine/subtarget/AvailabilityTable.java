package dev.jtablegen.machine.subtarget;

import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The target's own instructions, by name, and its processors. */
public final class AvailabilityTable {
  /** An instruction. */
  public record Row(String name, String decoderNamespace, Requirement requirement) {
    public List<String> predicates() {
      return requirement.predicates().stream().map(DefRecord::name).toList();
    }
  }

  public final String target;
  public final Subtargets subtargets;
  public final List<String> processors;
  public final List<Row> rows;

  public AvailabilityTable(RecordSet records, Subtargets subtargets) {
    this.subtargets = subtargets;
    target = TargetDef.find(records).map(TargetDef::name).orElse("");
    processors = subtargets.processors().stream().map(Processor::name).toList();
    List<Row> found = new ArrayList<>();
    for (DefRecord def : records.instancesOf("Instruction")) {
      if (!Opcodes.isTargetIndependent(def)) {
        String namespace = def.findString("DecoderNamespace").orElse("");
        found.add(new Row(def.name(), namespace, subtargets.requirementOf(def)));
      }
    }
    rows = List.copyOf(found);
  }

  /** The processors that give an answer. */
  public List<String> processorsWith(Requirement requirement, Availability.Answer answer) {
    List<String> found = new ArrayList<>();
    for (int i = 0; i < processors.size(); i++) {
      if (requirement.availability().get(i).answer() == answer) {
        found.add(processors.get(i));
      }
    }
    return found;
  }

  /** The processors for which the answer is unknown, each with the reason. */
  public Map<String, String> unknowns(Requirement requirement) {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (int i = 0; i < processors.size(); i++) {
      Availability availability = requirement.availability().get(i);
      if (availability.answer() == Availability.Answer.UNKNOWN) {
        reasons.put(processors.get(i), availability.reason());
      }
    }
    return reasons;
  }
}
