package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The checked analysis of a target's registers. Once it is built, nothing in it changes. */
final class RegisterInfo {
  final RecordSet records;
  final DefRecord target;
  final HwModes modes;
  final ValueTypes types;
  final SubRegIndices indices;
  final RegisterGraph graph;

  /** In order of id. */
  final List<RegisterClass> classes;

  final Projections projections;
  final Lanes lanes;
  final List<CalleeSaved> calleeSaved;
  final DwarfNumbers dwarf;

  private final Map<DefRecord, RegisterClass> classesByDef = new HashMap<>();

  private RegisterInfo(Job job) {
    Diagnostics diagnostics = job.diagnostics();
    records = job.records();
    target = TargetDef.of(records).def();
    modes = HwModes.of(job);
    types = ValueTypes.of(job);
    indices = new SubRegIndices(records, modes, diagnostics);
    RegisterSets sets = new RegisterSets(records, indices, diagnostics);
    graph = new RegisterGraph(sets, indices);

    List<RegisterClass> declared =
        Independently.map(
            TargetDef.required(records, "RegisterClass"),
            diagnostics,
            new ClassReader(sets, graph, modes, types)::read);
    TargetDef.required(records, "Register");
    for (RegisterClass registerClass : declared) {
      classesByDef.put(registerClass.origin, registerClass);
    }
    new SizeChecks(graph, modes, diagnostics).check(declared);

    // The names of inferred classes depend on inference seeing only the compositions known so far.
    List<SubRegIndex> outermostFirst = indices.outermostFirst();
    ClassInference inference = new ClassInference(declared, graph, indices, outermostFirst);
    classes = ClassHierarchy.arrange(inference.classes);
    projections = new Projections(inference, classes, indices, outermostFirst);
    graph.completeCompositions(diagnostics);
    lanes = new Lanes(indices);

    dwarf = new DwarfNumbers(sets);
    calleeSaved = CalleeSaved.all(records, sets, graph, diagnostics);
  }

  static RegisterInfo of(Job job) {
    return job.shared(RegisterInfo.class, RegisterInfo::new);
  }

  /** None for a def that is no class of this target. */
  Register[] membersOf(DefRecord registerClass) {
    RegisterClass found = classesByDef.get(registerClass);
    return found == null ? new Register[0] : found.registers;
  }

  /** The classes that a field lists, each of which must have real registers. */
  List<RegisterClass> classesListedIn(DefRecord owner, String field) {
    List<RegisterClass> listed = new ArrayList<>();
    for (DefRecord def : owner.getDefs(field)) {
      RegisterClass found = classesByDef.get(def);
      if (found == null || found.artificial) {
        throw RegisterProblem.CLASS_WITHOUT_REGISTERS.thrownAbout(owner, def.name());
      }
      listed.add(found);
    }
    return listed;
  }

  /** The classes that have a {@code BaseClassOrder}, in that order. */
  List<RegisterClass> baseClasses() {
    List<RegisterClass> bases = new ArrayList<>();
    for (RegisterClass candidate : classes) {
      if (candidate.baseOrder().isPresent()) {
        bases.add(candidate);
      }
    }
    bases.sort((a, b) -> Integer.compare(a.baseOrder().orElseThrow(), b.baseOrder().orElseThrow()));
    return bases;
  }

  /** The ids of the registers that are in some allocatable class. */
  BitSet allocatableRegisters() {
    BitSet ids = new BitSet();
    for (RegisterClass registerClass : classes) {
      if (registerClass.traits.allocatable()) {
        for (Register register : registerClass.registers) {
          ids.set(register.id);
        }
      }
    }
    return ids;
  }

  /** The number of entries in the longest {@code CostPerUse}. */
  int costModels() {
    int models = 1;
    for (Register register : graph.registers) {
      models = Math.max(models, register.traits.costs().size());
    }
    return models;
  }
}
