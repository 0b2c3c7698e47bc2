package dev.jtablegen.machine.registers;

import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Writes a {@code TargetRegisterClass} for each class, and the tables that these point into. */
final class CppClasses {
  private final CppOutput out;
  private final RegisterInfo info;
  private final List<RegisterClass> classes;

  /** Has a list for each mode and, within it, for each class. */
  private final SequenceTable types;

  CppClasses(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
    this.classes = info.classes;
    List<int[]> lists = new ArrayList<>();
    for (int mode = 0; mode < info.modes.count(); mode++) {
      for (RegisterClass registerClass : classes) {
        List<DefRecord> listed = registerClass.traits.types().get(mode);
        int[] numbers = new int[listed.size()];
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] = new ValueType(listed.get(i)).number();
        }
        lists.add(numbers);
      }
    }
    this.types = new SequenceTable(lists, Optional.of("MVT::Other"));
  }

  void typeLists() {
    out.print("\nstatic const MVT::SimpleValueType VTLists[] = {\n");
    types.write(
        out.text,
        number -> {
          DefRecord type = info.types.withNumber(number).def();
          out.print("MVT::$1", CppOutput.identifier(type.getString("LLVMName"), type));
        });
    out.print("};\n");
  }

  void write() {
    sizes();
    SequenceTable places = masks();
    for (RegisterClass registerClass : classes) {
      superClasses(registerClass);
    }
    for (RegisterClass registerClass : classes) {
      if (!registerClass.traits.orderSelector().isEmpty()) {
        alternativeOrders(registerClass);
      }
    }
    String namespace = classes.get(0).traits.namespace();
    out.print("\nnamespace $1 {   // Register class instances\n", namespace);
    for (RegisterClass registerClass : classes) {
      instance(registerClass, places.offsetOf(registerClass.id));
    }
    out.print("} // end namespace $1\n\nnamespace {\n", namespace);
    out.print("  const TargetRegisterClass *const RegisterClasses[] = {\n");
    for (RegisterClass registerClass : classes) {
      out.print("    &$1RegClass,\n", CppOutput.qualified(registerClass));
    }
    out.print("  };\n} // end anonymous namespace\n");
  }

  private void sizes() {
    out.print("\nstatic const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {\n");
    for (int mode = 0; mode < info.modes.count(); mode++) {
      out.print("  // Mode = $1 ($2)\n", mode, info.modes.name(mode));
      for (RegisterClass registerClass : classes) {
        ClassSize size = registerClass.sizes.get(mode);
        out.print(
            "  { $1, $2, $3, /*VTLists+*/$4 },    // $5\n",
            size.bits(),
            size.spillBits(),
            size.spillAlignment(),
            types.offsetOf(mode * classes.size() + registerClass.id),
            registerClass.name);
      }
    }
    out.print("};\n");
  }

  /** Returns the table of the indices at which other classes lead into each class. */
  private SequenceTable masks() {
    List<int[]> places = new ArrayList<>();
    for (RegisterClass inner : classes) {
      out.print("static const uint32_t $1SubClassMask[] = {\n  ", inner.name);
      out.words(inner.subClasses, classes.size());
      BitSet indexIds = new BitSet();
      for (SubRegIndex index : info.indices.all()) {
        BitSet outers = info.projections.outerClasses(inner, index);
        if (outers != null) {
          indexIds.set(index.id);
          out.text.append("\n  ");
          out.words(outers, classes.size());
          out.text.append("// ").append(index.name);
        }
      }
      places.add(Bits.toArray(indexIds));
      out.print("\n};\n\n");
    }
    SequenceTable table = new SequenceTable(places, Optional.of("0"));
    out.print("static const uint16_t SuperRegIdxSeqs[] = {\n");
    table.write(out.text, out.text::append);
    out.print("};\n\n");
    return table;
  }

  private void superClasses(RegisterClass registerClass) {
    if (!registerClass.superClasses.isEmpty()) {
      out.print("static unsigned const $1Superclasses[] = {\n", registerClass.name);
      for (RegisterClass superClass : registerClass.superClasses) {
        out.text.append("  ").append(CppOutput.qualified(superClass)).append("RegClassID,\n");
      }
      out.print("};\n\n");
    }
  }

  private void alternativeOrders(RegisterClass registerClass) {
    List<List<Register>> orders = registerClass.orders;
    out.print(
        """

        static inline unsigned $1AltOrderSelect(const MachineFunction &MF, bool Rev) {$2}

        static ArrayRef<MCPhysReg> $1GetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
        """,
        registerClass.name,
        registerClass.traits.orderSelector());
    StringBuilder choices = new StringBuilder();
    for (int n = 1; n < orders.size(); n++) {
      List<String> names = new ArrayList<>();
      for (Register register : orders.get(n)) {
        names.add(CppOutput.qualified(register));
      }
      if (names.isEmpty()) {
        choices.append(",\n    ArrayRef<MCPhysReg>()");
      } else {
        choices.append(",\n    ArrayRef(AltOrder").append(n).append(')');
        out.print("  static const MCPhysReg AltOrder$1[] = { $2 };\n", n, String.join(", ", names));
      }
    }
    out.print(
        """
          const MCRegisterClass &MCR = $TMCRegisterClasses[$1RegClassID];
          const ArrayRef<MCPhysReg> Order[] = {
            ArrayRef(MCR.begin(), MCR.getNumRegs())$2
          };
          const unsigned Select = $3AltOrderSelect(MF, Rev);
          assert(Select < $4);
          return Order[Select];
        }
        """,
        CppOutput.qualified(registerClass),
        choices,
        registerClass.name,
        orders.size());
  }

  private void instance(RegisterClass registerClass, int placesOffset) {
    boolean disjointParts = false;
    boolean covered = true;
    for (Register register : registerClass.registers) {
      disjointParts |= register.hasDisjointParts;
      covered &= register.covered;
    }
    ClassTraits traits = registerClass.traits;
    out.print(
        """
          extern const TargetRegisterClass $1RegClass = {
            &$TMCRegisterClasses[$1RegClassID],
            $1SubClassMask,
            SuperRegIdxSeqs + $2,
            $3,
            $4,
            $5,
            0x$6, /* TSFlags */
            $7, /* HasDisjunctSubRegs */
            $8, /* CoveredBySubRegs */
        """,
        registerClass.name,
        placesOffset,
        CppOutput.laneMask(info.lanes.of(registerClass)),
        traits.allocation().priority(),
        traits.allocation().globalPriority(),
        HexFormat.of().toHexDigits((byte) traits.targetFlags()),
        disjointParts,
        covered);
    int supers = registerClass.superClasses.size();
    out.print(
        supers == 0 ? "    nullptr, 0,\n" : "    $1Superclasses,  $2,\n",
        registerClass.name,
        supers);
    out.print(
        traits.orderSelector().isEmpty() ? "    nullptr\n" : "    $1GetRawAllocationOrder\n",
        registerClass.name);
    out.print("  };\n\n");
  }
}
