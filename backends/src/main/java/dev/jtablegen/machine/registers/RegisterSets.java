package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.sets.SetEvaluator;
import dev.jtablegen.machine.target.Independently;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the registers, declared and in tuples, and evaluates sets of them. */
final class RegisterSets extends SetEvaluator<Register> {
  private static final String TUPLES = "RegisterTuples";
  private static final int MAX_REGISTERS = 0xFFFF;

  private final SubRegIndices indices;
  private final Diagnostics diagnostics;
  private final Map<DefRecord, Register> declared = new HashMap<>();
  private final Map<String, Register> byName = new HashMap<>();
  private final List<Register> numbered = new ArrayList<>();

  RegisterSets(RecordSet records, SubRegIndices indices, Diagnostics diagnostics) {
    super(records);
    this.indices = indices;
    this.diagnostics = diagnostics;
    List<DefRecord> defs = records.instancesOf("Register");
    List<Register> registers = Independently.map(defs, diagnostics, this::declare);
    Independently.map(registers, diagnostics, this::link);
    List<List<Register>> tuples =
        Independently.map(records.instancesOf(TUPLES), diagnostics, this::elementsOf);

    append(registers);
    for (List<Register> group : tuples) {
      append(group);
    }
    // LLVM sorts X86's tuples in among its other registers, and puts every other target's last.
    if (!defs.isEmpty() && defs.get(0).isSubclassOf("X86Reg")) {
      numbered.sort(RegisterOrder.INSTANCE);
    }
    int id = 1;
    for (Register register : numbered) {
      register.id = id++;
      addAliases(register);
    }
  }

  /** In order of id. */
  List<Register> all() {
    return numbered;
  }

  @Override
  protected boolean isSet(DefRecord def) {
    return !declared.containsKey(def)
        && (def.isSubclassOf("RegisterClass")
            || def.isSubclassOf(TUPLES)
            || def.isSubclassOf("CalleeSavedRegs"));
  }

  @Override
  protected List<Register> expand(DefRecord set) {
    if (set.isSubclassOf(TUPLES)) {
      return zip(set);
    }
    return evaluate(set.get(set.isSubclassOf("RegisterClass") ? "MemberList" : "SaveList"), set);
  }

  @Override
  protected Register element(DefRecord def, DefRecord owner) {
    Register register = declared.get(def);
    if (register == null) {
      throw RegisterProblem.NOT_A_REGISTER.thrownAbout(owner, def.name());
    }
    return register;
  }

  @Nullable Register find(DefRecord def) {
    return declared.get(def);
  }

  private Register declare(DefRecord def) {
    Register register =
        new Register(def.name(), def.getString("AsmName"), def, RegisterTraits.of(def), false);
    declared.put(def, register);
    return add(register);
  }

  private Register link(Register register) {
    DefRecord def = register.origin;
    List<DefRecord> parts = def.getDefs("SubRegs");
    register.partIndices = partIndices(def, parts.size());
    register.parts = new Register[parts.size()];
    for (int i = 0; i < parts.size(); i++) {
      register.parts[i] = element(parts.get(i), def);
    }
    return register;
  }

  /** Two registers overlap if either lists the other. */
  private void addAliases(Register register) {
    if (!register.isTuple) {
      for (Register alias : evaluate(register.origin.get("Aliases"), register.origin)) {
        register.aliases.add(alias);
        alias.aliases.add(register);
      }
    }
  }

  private void append(List<Register> group) {
    numbered.addAll(group);
    numbered.subList(numbered.size() - group.size(), numbered.size()).sort(RegisterOrder.INSTANCE);
  }

  private List<SubRegIndex> partIndices(DefRecord def, int parts) {
    List<SubRegIndex> listed = indices.listedIn(def, "SubRegIndices");
    if (listed.size() != parts) {
      throw RegisterProblem.SUBREG_COUNT.thrownAbout(def, listed.size(), parts);
    }
    Set<SubRegIndex> seen = new HashSet<>();
    for (SubRegIndex index : listed) {
      if (!seen.add(index)) {
        throw RegisterProblem.SUBREG_INDEX_REPEATED.thrownAbout(def, index.name);
      }
    }
    if (parts > Long.SIZE) {
      SubRegIndex surplus = listed.get(Long.SIZE);
      throw RegisterProblem.TOO_MANY_LANES
          .about(def)
          .withNote(surplus.origin.location(), "'" + surplus.name + "' would be that lane")
          .toException();
    }
    return listed;
  }

  /** Makes the nth tuple of the nth register of each set. */
  private List<Register> zip(DefRecord def) {
    List<Value> sets = def.getList("SubRegs");
    List<SubRegIndex> places = partIndices(def, sets.size());
    if (places.size() < 2) {
      throw RegisterProblem.TUPLE_TOO_NARROW.thrownAbout(def);
    }
    List<List<Register>> columns = new ArrayList<>();
    int shortest = 0;
    for (Value set : sets) {
      columns.add(evaluate(set, def));
      if (columns.get(columns.size() - 1).size() < columns.get(shortest).size()) {
        shortest = columns.size() - 1;
      }
    }
    int count = columns.get(shortest).size();
    List<String> asmNames = def.getStrings("RegAsmNames");
    if (count == 0) {
      diagnostics.report(RegisterProblem.TUPLE_EMPTY.about(def, places.get(shortest).name));
    } else if (asmNames.size() > count) {
      diagnostics.report(RegisterProblem.TUPLE_NAME_SURPLUS.about(def, asmNames.size(), count));
    } else if (!asmNames.isEmpty() && asmNames.size() < count) {
      String unnamed = nameOf(row(columns, asmNames.size()));
      throw RegisterProblem.TUPLE_NAME_MISSING.thrownAbout(def, asmNames.size(), count, unnamed);
    }
    List<Register> tuples = new ArrayList<>(count);
    for (int n = 0; n < count; n++) {
      Register[] parts = row(columns, n);
      int leaves = leafCount(parts, def);
      String asmName = asmNames.isEmpty() ? "" : asmNames.get(n);
      Register tuple = new Register(nameOf(parts), asmName, def, parts[0].traits, true);
      tuple.declaredParts = leaves;
      tuple.parts = parts;
      tuple.partIndices = places;
      tuples.add(add(tuple));
    }
    return tuples;
  }

  private static Register[] row(List<List<Register>> columns, int n) {
    Register[] row = new Register[columns.size()];
    for (int i = 0; i < row.length; i++) {
      row[i] = columns.get(i).get(n);
    }
    return row;
  }

  /** Refuses tuples of tuples before their names, which multiply in length, are made. */
  private static int leafCount(Register[] parts, DefRecord def) {
    int count = 0;
    for (Register part : parts) {
      count += part.declaredParts;
    }
    if (count > Long.SIZE) {
      throw RegisterProblem.TOO_MANY_LANES.thrownAbout(def);
    }
    return count;
  }

  private static String nameOf(Register[] parts) {
    String[] names = new String[parts.length];
    for (int i = 0; i < names.length; i++) {
      names[i] = parts[i].name;
    }
    return String.join("_", names);
  }

  private Register add(Register register) {
    DefRecord def = register.origin;
    Register earlier = byName.putIfAbsent(register.name, register);
    // A def meets its own tuples again when a set asks for them after they failed.
    if (earlier != null && !(earlier.origin == def && earlier.parts[0] == register.parts[0])) {
      throw RegisterProblem.TUPLE_REDEFINED
          .about(def, register.name)
          .withNote(earlier.origin.location(), "'" + earlier.origin.name() + "' defines it too")
          .toException();
    }
    if (byName.size() > MAX_REGISTERS) {
      throw RegisterProblem.REGISTER_LIMIT.thrownAbout(def, MAX_REGISTERS, "registers");
    }
    return register;
  }
}
