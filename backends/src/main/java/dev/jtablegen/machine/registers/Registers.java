package dev.jtablegen.machine.registers;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.target.Independently;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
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
    graph = new RegisterGraph(sets.all(), indices);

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
    BitSet neverChanged = graph.coveredBy(constants());
    calleeSaved =
        Independently.map(
            records.instancesOf("CalleeSavedRegs"),
            diagnostics,
            def -> CalleeSaved.read(def, sets, graph, neverChanged));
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

  /** A table by register id, in which no register has 0. */
  public int[] byRegister(ToIntFunction<Register> value) {
    int[] table = new int[idLimit()];
    for (Register register : graph.registers) {
      table[register.id] = value.applyAsInt(register);
    }
    return table;
  }

  public @Nullable Register find(DefRecord register) {
    return sets.find(register);
  }

  /** The registers that always hold the same value. */
  public List<Register> constants() {
    List<Register> constants = new ArrayList<>();
    for (Register register : graph.registers) {
      if (register.traits.constant()) {
        constants.add(register);
      }
    }
    return constants;
  }

  /** The registers that hold one, each after those inside it. */
  public int[] superRegisterIds(Register register) {
    return graph.superRegisters()[register.id].clone();
  }

  /** The ways to spell registers, in order of number. */
  public List<DefRecord> altNames() {
    return records.instancesOf("RegAltNameIndex");
  }

  /** Those of them besides a register's {@code AsmName}. */
  public List<DefRecord> otherSpellings() {
    return altNames().stream().filter(def -> !def.name().equals("NoRegAltName")).toList();
  }

  /**
   * The registers that several parts fill, by their first part and then their number of parts. Of
   * those that share both, it has the one that skips least.
   */
  public Collection<Register> tuples() {
    SortedMap<Integer, Register> tuples = new TreeMap<>();
    for (Register register : graph.registers) {
      if (register.covered && register.parts.length > 1) {
        int key = register.parts[0].id << Byte.SIZE | register.parts.length;
        tuples.merge(key, register, (old, other) -> spread(other) < spread(old) ? other : old);
      }
    }
    return tuples.values();
  }

  /** How far apart a tuple's parts are numbered, where a step back counts as a wrap round. */
  private int spread(Register tuple) {
    int spread = 0;
    for (int i = 1; i < tuple.parts.length; i++) {
      spread += Math.floorMod(tuple.parts[i].id - tuple.parts[i - 1].id, idLimit());
    }
    return spread;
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
    RegisterClass fixed = findClass(stated);
    if (fixed != null) {
      return fixed.members();
    }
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

  /** For each register id, the first of {@link #baseClasses} that holds it. */
  public @Nullable RegisterClass[] baseClassOfEach() {
    @Nullable RegisterClass[] baseOf = new RegisterClass[idLimit()];
    for (RegisterClass base : baseClasses()) {
      for (int id : base.memberIds) {
        baseOf[id] = baseOf[id] == null ? base : baseOf[id];
      }
    }
    return baseOf;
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

  /** The cost of a use by register id, under each of the target's cost models in turn. */
  public int[] costs() {
    int models = 1;
    for (Register register : graph.registers) {
      models = Math.max(models, register.traits.costs().size());
    }
    int[] table = new int[models * idLimit()];
    for (Register register : graph.registers) {
      for (int model = 0; model < register.traits.costs().size(); model++) {
        table[model * idLimit() + register.id] = register.traits.costs().get(model);
      }
    }
    return table;
  }
}
