package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes how each index moves the lanes of a sub-register to those of its parent. */
record CppLaneRotations(CppWriter out, Registers registers) {

  void write() {
    List<SubRegIndex> indices = registers.indices();
    Map<String, Integer> startOfSequence = new LinkedHashMap<>();
    int[] starts = new int[indices.size()];
    int end = 0;
    int lastStart = 0;
    for (int i = 0; i < starts.length; i++) {
      Map<Integer, Long> rotations = registers.lanes().rotations(indices.get(i));
      Integer known = startOfSequence.putIfAbsent(spell(rotations), end);
      starts[i] = known == null ? end : known;
      if (known == null) {
        lastStart = end;
        end += rotations.size() + 1;
      }
    }
    out.print(
        """
          struct MaskRolOp {
            LaneBitmask Mask;
            uint8_t  RotateLeft;
          };
          static const MaskRolOp LaneMaskComposeSequences[] = {
        """);
    for (Map.Entry<String, Integer> sequence : startOfSequence.entrySet()) {
      out.with("steps", sequence.getKey())
          .with("comma", sequence.getValue() == lastStart ? "" : ", ")
          .with("start", sequence.getValue())
          .print("    ${steps}{ LaneBitmask::getNone(), 0 }${comma}  // Sequence ${start}\n");
    }
    out.with("type", CppText.unsignedType(lastStart))
        .print("  };\n  static const ${type} CompositeSequences[] = {\n");
    for (int i = 0; i < starts.length; i++) {
      out.about(indices.get(i))
          .with("start", starts[i])
          .with("comma", i + 1 == starts.length ? "" : ",")
          .print("    ${start}${comma} // to ${name}\n");
    }
    out.print("  };\n\n");
    methods();
  }

  private static String spell(Map<Integer, Long> rotations) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<Integer, Long> rotation : rotations.entrySet()) {
      text.append("{ ").append(CppRegisters.laneMask(rotation.getValue()));
      text.append(rotation.getKey() < 10 ? ",  " : ", ").append(rotation.getKey()).append(" }, ");
    }
    return text.toString();
  }

  private void methods() {
    out.print(
        """
        LaneBitmask ${target}GenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, \
        LaneBitmask LaneMask) const {
          --IdxA; assert(IdxA < ${indexCount} && "Subregister index out of bounds");
          LaneBitmask Result;
          for (const MaskRolOp *Ops =
               &LaneMaskComposeSequences[CompositeSequences[IdxA]];
               Ops->Mask.any(); ++Ops) {
            LaneBitmask::Type M = LaneMask.getAsInteger() & Ops->Mask.getAsInteger();
            if (unsigned S = Ops->RotateLeft)
              Result |= LaneBitmask((M << S) | (M >> (LaneBitmask::BitWidth - S)));
            else
              Result |= LaneBitmask(M);
          }
          return Result;
        }

        LaneBitmask ${target}GenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  \
        LaneBitmask LaneMask) const {
          LaneMask &= getSubRegIndexLaneMask(IdxA);
          --IdxA; assert(IdxA < ${indexCount} && "Subregister index out of bounds");
          LaneBitmask Result;
          for (const MaskRolOp *Ops =
               &LaneMaskComposeSequences[CompositeSequences[IdxA]];
               Ops->Mask.any(); ++Ops) {
            LaneBitmask::Type M = LaneMask.getAsInteger();
            if (unsigned S = Ops->RotateLeft)
              Result |= LaneBitmask((M >> S) | (M << (LaneBitmask::BitWidth - S)));
            else
              Result |= LaneBitmask(M);
          }
          return Result;
        }

        """);
  }
}
