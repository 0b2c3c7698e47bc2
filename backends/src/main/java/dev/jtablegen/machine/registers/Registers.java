package dev.jtablegen.machine.registers;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A target's registers, sub-register indices and classes, declared and inferred. Only the steps of
 * the analysis, which the constructor runs in order, can change what this hands out.
 */
public final class Registers {
  private final RecordSet records;
  private final TargetDef target;
  private final HwModes modes;
  private final ValueTypes types;
  private final SubRegIndices indices;
  private final RegisterSets sets;
  final RegisterGraph graph;

  final List<RegisterClass> classes;

  final Projections projections;
  private final Lanes lanes;
  private final List<CalleeSaved> calleeSaved;
  private final DwarfNumbers dwarf;
  private final Map<DefRecord, RegisterClass> classesByDef = new HashMap<>();

  private Registers(Job job) {
    Diagnostics diagnostics = job.diagnostics();
    records = job.records();
    target = TargetDef.of(records);
    modes = HwModes.of(job);
    types = ValueTypes.of(job);

    indices = new SubRegIndices(records, modes, diagnostics);
    sets = new RegisterSets(records, indices, diagnostics);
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

  public static Registers of(Job job) {
    return job.shared(Registers.class, Registers::new);
  }

  public TargetDef target() {
    return target;
  }

  public ValueTypes types() {
    return types;
  }

  public HwModes modes() {
    return modes;
  }

  /** In order of id, from 1. */
  public List<Register> all() {
    return Collections.unmodifiableList(graph.registers);
  }

  /** The length of an array that is indexed by register id. */
  public int idLimit() {
    return graph.idLimit();
  }

  public @Nullable Register find(DefRecord register) {
    return sets.find(register);
  }

  /** The registers that hold one, each after those inside it. */
  public int[] superRegisterIds(Register register) {
    return Register.idsOf(graph.superRegisters()[register.id]);
  }

  /** The ways to spell registers, in order of number. */
  public List<DefRecord> altNames() {
    return records.instancesOf("RegAltNameIndex");
  }

  /** In order of id, from 0. */
  public List<RegisterClass> classes() {
    return classes;
  }

  public @Nullable RegisterClass findClass(DefRecord registerClass) {
    return classesByDef.get(registerClass);
  }

  /** The class that an operand's class is in a mode; null if it has none there. */
  public @Nullable RegisterClass classIn(int mode, DefRecord stated) {
    RegisterClass fixed = findClass(stated);
    return fixed != null ? fixed : classesByDef.get(modes.select(stated)[mode]);
  }

  /** The registers that an operand's class has in any mode. */
  public List<Register> membersOf(DefRecord stated) {
    Set<Register> members = new LinkedHashSet<>();
    for (DefRecord def : Differences.registerClassesOf(stated)) {
      members.addAll(requireNonNull(findClass(def)).members());
    }
    return List.copyOf(members);
  }

  /** In order of id, from 1. */
  public List<SubRegIndex> indices() {
    return Collections.unmodifiableList(indices.all());
  }

  /** The length of an array that is indexed by the id of an index. */
  public int indexLimit() {
    return indices.idLimit();
  }

  public Projections projections() {
    return projections;
  }

  public Lanes lanes() {
    return lanes;
  }

  public RegisterUnits units() {
    return graph.units;
  }

  /** Works this out anew, as most generators have no use for it. */
  public PressureSets pressure() {
    return new PressureSets(this, new UnitWeights(this));
  }

  public DwarfNumbers dwarf() {
    return dwarf;
  }

  public List<CalleeSaved> calleeSaved() {
    return Collections.unmodifiableList(calleeSaved);
  }

  /** The classes of the {@code RegisterCategory} of a name, if there is one. */
  public List<RegisterClass> category(String name) {
    for (DefRecord category : records.instancesOf("RegisterCategory")) {
      if (category.name().equals(name)) {
        return classesListedIn(category, "Classes");
      }
    }
    return List.of();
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
  public List<RegisterClass> baseClasses() {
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
  public BitSet allocatableRegisters() {
    BitSet ids = new BitSet();
    for (RegisterClass registerClass : classes) {
      if (registerClass.traits.allocatable()) {
        BitSets.addAll(ids, registerClass.memberIds);
      }
    }
    return ids;
  }

  /** The number of entries in the longest {@code CostPerUse}. */
  public int costModels() {
    int models = 1;
    for (Register register : graph.registers) {
      models = Math.max(models, register.traits.costs().size());
    }
    return models;
  }
}
