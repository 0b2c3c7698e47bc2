package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.registers.ClassSize;
import dev.jtablegen.machine.registers.ClassTraits;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;

/** Writes a {@code TargetRegisterClass} for each class, and the tables that these point into. */
final class CppClasses {
  private final CppWriter out;
  private final Registers registers;
  private final List<RegisterClass> classes;

  /** Has a list for each mode and, within it, for each class. */
  private final SequenceTable types;

  CppClasses(CppWriter out, Registers registers) {
    this.out = out;
    this.registers = registers;
    this.classes = registers.classes();
    List<int[]> lists = new ArrayList<>();
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      for (RegisterClass registerClass : classes) {
        List<ValueType> listed = registerClass.traits().types().get(mode);
        int[] numbers = new int[listed.size()];
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] = listed.get(i).number();
        }
        lists.add(numbers);
      }
    }
    this.types = new SequenceTable(lists, "MVT::Other");
  }

  void typeLists() {
    out.array("\nstatic const MVT::SimpleValueType VTLists[]", () -> types.write(out, this::type));
  }

  private void type(int number) {
    ValueType type = registers.types().withNumber(number);
    out.with("type", CppNames.identifier(type.def(), type.llvmName())).print("MVT::${type}");
  }

  void write() {
    out.array("\nstatic const TargetRegisterInfo::RegClassInfo RegClassInfos[]", this::sizes);
    SequenceTable places = masks();
    out.array("static const uint16_t SuperRegIdxSeqs[]", () -> places.write(out)).print("\n");
    for (RegisterClass each : classes) {
      if (!each.superClasses().isEmpty()) {
        out.about(each)
            .array(
                "static unsigned const ${name}Superclasses[]",
                () -> out.each(each.superClasses(), "  ${qualified}RegClassID,\n"))
            .print("\n");
      }
    }
    for (RegisterClass each : classes) {
      if (!each.traits().orderSelector().isEmpty()) {
        alternativeOrders(each);
      }
    }
    out.print("\nnamespace ${classNamespace} {   // Register class instances\n");
    for (RegisterClass each : classes) {
      instance(each, places.offsetOf(each.id()));
    }
    out.print("} // end namespace ${classNamespace}\n\nnamespace {\n");
    out.array(
        "  const TargetRegisterClass *const RegisterClasses[]",
        () -> out.each(classes, "    &${qualified}RegClass,\n"));
    out.print("} // end anonymous namespace\n");
  }

  private void sizes() {
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      CppRegisters.withMode(out, registers, mode).print("  // Mode = ${mode} (${modeName})\n");
      for (RegisterClass registerClass : classes) {
        ClassSize size = registerClass.sizes().get(mode);
        out.about(registerClass)
            .with("bits", size.bits())
            .with("spillBits", size.spillBits())
            .with("spillAlignment", size.spillAlignment())
            .with("offset", types.offsetOf(mode * classes.size() + registerClass.id()))
            .print(
                "  { ${bits}, ${spillBits}, ${spillAlignment}, /*VTLists+*/${offset} },    // ${name}\n");
      }
    }
  }

  /** Returns the table of the indices at which other classes lead into each class. */
  private SequenceTable masks() {
    List<int[]> places = new ArrayList<>();
    for (RegisterClass inner : classes) {
      out.about(inner).print("static const uint32_t ${name}SubClassMask[] = {\n  ");
      CppRegisters.words(out, inner.subClasses(), classes.size());
      BitSet indexIds = new BitSet();
      for (SubRegIndex index : registers.indices()) {
        BitSet outers = registers.projections().outerClasses(inner, index);
        if (outers != null) {
          indexIds.set(index.id());
          out.print("\n  ");
          CppRegisters.words(out, outers, classes.size());
          out.about(index).print("// ${name}");
        }
      }
      places.add(BitSets.toArray(indexIds));
      out.print("\n};\n\n");
    }
    return new SequenceTable(places, "0");
  }

  private void alternativeOrders(RegisterClass registerClass) {
    List<List<Register>> orders = registerClass.orders();
    out.about(registerClass)
        .with("orderSelector", registerClass.traits().orderSelector())
        .print(
            """

            static inline unsigned ${name}AltOrderSelect(const MachineFunction &MF, bool Rev) {${orderSelector}}

            static ArrayRef<MCPhysReg> ${name}GetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
            """);
    StringBuilder choices = new StringBuilder();
    for (int n = 1; n < orders.size(); n++) {
      List<Register> order = orders.get(n);
      if (order.isEmpty()) {
        choices.append(",\n    ArrayRef<MCPhysReg>()");
      } else {
        choices.append(",\n    ArrayRef(AltOrder").append(n).append(')');
        out.with("order", n).print("  static const MCPhysReg AltOrder${order}[] = { ");
        out.each(order.subList(0, 1), "${qualified}");
        out.each(order.subList(1, order.size()), ", ${qualified}").print(" };\n");
      }
    }
    out.with("choices", choices)
        .with("count", orders.size())
        .print(
            """
              const MCRegisterClass &MCR = ${target}MCRegisterClasses[${qualified}RegClassID];
              const ArrayRef<MCPhysReg> Order[] = {
                ArrayRef(MCR.begin(), MCR.getNumRegs())${choices}
              };
              const unsigned Select = ${name}AltOrderSelect(MF, Rev);
              assert(Select < ${count});
              return Order[Select];
            }
            """);
  }

  private void instance(RegisterClass registerClass, int placesOffset) {
    ClassTraits traits = registerClass.traits();
    out.about(registerClass)
        .with("placesOffset", placesOffset)
        .with("lanes", CppRegisters.laneMask(registers.lanes().of(registerClass)))
        .with("priority", traits.priority())
        .with("globalPriority", traits.globalPriority())
        .with("flags", HexFormat.of().toHexDigits((byte) traits.targetFlags()))
        .with("disjointParts", registerClass.hasDisjointParts())
        .with("covered", registerClass.isCovered())
        .print(
            """
              extern const TargetRegisterClass ${name}RegClass = {
                &${target}MCRegisterClasses[${name}RegClassID],
                ${name}SubClassMask,
                SuperRegIdxSeqs + ${placesOffset},
                ${lanes},
                ${priority},
                ${globalPriority},
                0x${flags}, /* TSFlags */
                ${disjointParts}, /* HasDisjunctSubRegs */
                ${covered}, /* CoveredBySubRegs */
            """);
    int supers = registerClass.superClasses().size();
    out.with("supers", supers);
    out.print(supers == 0 ? "    nullptr, 0,\n" : "    ${name}Superclasses,  ${supers},\n");
    out.print(
        traits.orderSelector().isEmpty() ? "    nullptr" : "    ${name}GetRawAllocationOrder");
    out.print("\n  };\n\n");
  }
}
