package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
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
import java.util.Optional;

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
    this.types = new SequenceTable(lists, Optional.of("MVT::Other"));
  }

  void typeLists() {
    out.print("\nstatic const MVT::SimpleValueType VTLists[] = {\n");
    types.write(out, number -> out.raw(enumerator(number)));
    out.print("};\n");
  }

  private String enumerator(int number) {
    ValueType type = registers.types().withNumber(number);
    return "MVT::" + CppNames.identifier(type.def(), type.llvmName());
  }

  void write() {
    sizes();
    SequenceTable places = masks();
    for (RegisterClass registerClass : classes) {
      superClasses(registerClass);
    }
    for (RegisterClass registerClass : classes) {
      if (!registerClass.traits().orderSelector().isEmpty()) {
        alternativeOrders(registerClass);
      }
    }
    String namespace = classes.get(0).traits().namespace();
    out.with("namespace", namespace)
        .print("\nnamespace ${namespace} {   // Register class instances\n");
    for (RegisterClass registerClass : classes) {
      instance(registerClass, places.offsetOf(registerClass.id()));
    }
    out.with("namespace", namespace).print("} // end namespace ${namespace}\n\nnamespace {\n");
    out.print("  const TargetRegisterClass *const RegisterClasses[] = {\n");
    for (RegisterClass registerClass : classes) {
      out.with("qualified", CppRegisters.qualified(registerClass))
          .print("    &${qualified}RegClass,\n");
    }
    out.print("  };\n} // end anonymous namespace\n");
  }

  private void sizes() {
    out.print("\nstatic const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {\n");
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      out.with("mode", mode)
          .with("name", CppText.comment(registers.modes().name(mode)))
          .print("  // Mode = ${mode} (${name})\n");
      for (RegisterClass registerClass : classes) {
        ClassSize size = registerClass.sizes().get(mode);
        out.with("bits", size.bits())
            .with("spillBits", size.spillBits())
            .with("spillAlignment", size.spillAlignment())
            .with("offset", types.offsetOf(mode * classes.size() + registerClass.id()))
            .with("name", registerClass.name())
            .print(
                "  { ${bits}, ${spillBits}, ${spillAlignment}, /*VTLists+*/${offset} },    // ${name}\n");
      }
    }
    out.print("};\n");
  }

  /** Returns the table of the indices at which other classes lead into each class. */
  private SequenceTable masks() {
    List<int[]> places = new ArrayList<>();
    for (RegisterClass inner : classes) {
      out.with("name", inner.name()).print("static const uint32_t ${name}SubClassMask[] = {\n  ");
      CppRegisters.words(out, inner.subClasses(), classes.size());
      BitSet indexIds = new BitSet();
      for (SubRegIndex index : registers.indices()) {
        BitSet outers = registers.projections().outerClasses(inner, index);
        if (outers != null) {
          indexIds.set(index.id());
          out.raw("\n  ");
          CppRegisters.words(out, outers, classes.size());
          out.raw("// ").raw(index.name());
        }
      }
      places.add(BitSets.toArray(indexIds));
      out.print("\n};\n\n");
    }
    SequenceTable table = new SequenceTable(places, Optional.of("0"));
    out.print("static const uint16_t SuperRegIdxSeqs[] = {\n");
    table.write(out, out::number);
    out.print("};\n\n");
    return table;
  }

  private void superClasses(RegisterClass registerClass) {
    if (!registerClass.superClasses().isEmpty()) {
      out.with("name", registerClass.name())
          .print("static unsigned const ${name}Superclasses[] = {\n");
      for (RegisterClass superClass : registerClass.superClasses()) {
        out.raw("  ").raw(CppRegisters.qualified(superClass)).raw("RegClassID,\n");
      }
      out.print("};\n\n");
    }
  }

  private void alternativeOrders(RegisterClass registerClass) {
    List<List<Register>> orders = registerClass.orders();
    out.with("name", registerClass.name())
        .with("orderSelector", registerClass.traits().orderSelector())
        .print(
            """

        static inline unsigned ${name}AltOrderSelect(const MachineFunction &MF, bool Rev) {${orderSelector}}

        static ArrayRef<MCPhysReg> ${name}GetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
        """);
    StringBuilder choices = new StringBuilder();
    for (int n = 1; n < orders.size(); n++) {
      List<String> names = new ArrayList<>();
      for (Register register : orders.get(n)) {
        names.add(CppRegisters.qualified(register));
      }
      if (names.isEmpty()) {
        choices.append(",\n    ArrayRef<MCPhysReg>()");
      } else {
        choices.append(",\n    ArrayRef(AltOrder").append(n).append(')');
        out.with("order", n)
            .with("registers", String.join(", ", names))
            .print("  static const MCPhysReg AltOrder${order}[] = { ${registers} };\n");
      }
    }
    out.with("qualified", CppRegisters.qualified(registerClass))
        .with("choices", choices)
        .with("name", registerClass.name())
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
    boolean disjointParts = false;
    boolean covered = true;
    for (Register register : registerClass.members()) {
      disjointParts |= register.hasDisjointParts();
      covered &= register.isCovered();
    }
    ClassTraits traits = registerClass.traits();
    out.with("name", registerClass.name())
        .with("placesOffset", placesOffset)
        .with("lanes", CppRegisters.laneMask(registers.lanes().of(registerClass)))
        .with("priority", traits.allocation().priority())
        .with("globalPriority", traits.allocation().globalPriority())
        .with("flags", HexFormat.of().toHexDigits((byte) traits.targetFlags()))
        .with("disjointParts", disjointParts)
        .with("covered", covered)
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
    out.with("name", registerClass.name())
        .with("supers", supers)
        .print(supers == 0 ? "    nullptr, 0,\n" : "    ${name}Superclasses,  ${supers},\n");
    out.with("name", registerClass.name())
        .print(
            traits.orderSelector().isEmpty()
                ? "    nullptr\n"
                : "    ${name}GetRawAllocationOrder\n");
    out.print("  };\n\n");
  }
}
