package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.IdSet;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads the def of a register class. */
record ClassReader(RegisterSets sets, RegisterGraph graph, HwModes modes, ValueTypes machineTypes) {
  private static final int MAX_PRIORITY = 31;

  RegisterClass read(DefRecord def) {
    ClassTraits traits = traits(def);
    List<Register> order = sets.elementsOf(def);
    int[] ids = Register.idsOf(order.toArray(new Register[0]));
    RegisterClass read =
        new RegisterClass(def.name(), def, IdSet.of(ids), sizes(def), traits, graph);
    read.orders = new ArrayList<>(List.of(List.copyOf(order)));
    for (Value set : def.getList("AltOrders")) {
      List<Register> alternative = sets.evaluate(set, def);
      for (Register register : alternative) {
        if (!read.members.contains(register.id)) {
          throw RegisterProblem.ORDER_OUTSIDE_CLASS.thrownAbout(def, register.name);
        }
      }
      read.orders.add(List.copyOf(alternative));
    }
    return read;
  }

  private ClassTraits traits(DefRecord def) {
    return new ClassTraits(
        def.getString("Namespace"),
        types(def),
        def.getBoolean("isAllocatable"),
        def.getBoolean("GeneratePressureSet"),
        RegisterProblem.inRange(def, "CopyCost", Byte.MIN_VALUE, Byte.MAX_VALUE),
        RegisterProblem.inRange(def, "AllocationPriority", 0, MAX_PRIORITY),
        def.getBoolean("GlobalPriority"),
        def.getString("AltOrderSelect"),
        def.getInt("TSFlags"));
  }

  private List<List<ValueType>> types(DefRecord def) {
    List<List<ValueType>> byMode = new ArrayList<>();
    for (int mode = 0; mode < modes.count(); mode++) {
      List<ValueType> types = new ArrayList<>();
      for (DefRecord listed : def.getDefs("RegTypes")) {
        ValueType type = machineTypes.byMode(listed)[mode];
        if (type != null) {
          types.add(type);
        }
      }
      byMode.add(List.copyOf(types));
    }
    return List.copyOf(byMode);
  }

  private List<ClassSize> sizes(DefRecord def) {
    int stated = natural(def, "Size");
    int typed = firstTypeBits(def);
    int bits = stated != 0 ? stated : typed;
    ClassSize plain = new ClassSize(bits, bits, natural(def, "Alignment"));
    List<ClassSize> sizes = new ArrayList<>();
    for (DefRecord info : modes.select(def, "RegInfos")) {
      sizes.add(
          info == null
              ? plain
              : new ClassSize(
                  natural(info, "RegSize"),
                  natural(info, "SpillSize"),
                  natural(info, "SpillAlignment")));
    }
    return List.copyOf(sizes);
  }

  /** The size of the first type, in the first mode that has it. */
  private int firstTypeBits(DefRecord def) {
    List<DefRecord> types = def.getDefs("RegTypes");
    if (!types.isEmpty()) {
      for (ValueType type : machineTypes.byMode(types.get(0))) {
        if (type != null) {
          return natural(type.def(), "Size");
        }
      }
    }
    throw RegisterProblem.CLASS_WITHOUT_TYPE.thrownAbout(def);
  }

  private static int natural(DefRecord def, String field) {
    return RegisterProblem.inRange(def, field, 0, Integer.MAX_VALUE);
  }
}
