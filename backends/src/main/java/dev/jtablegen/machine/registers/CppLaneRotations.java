package dev.jtablegen.machine.registers;

import dev.jtablegen.emit.cpp.CppText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes how each index moves the lanes of a sub-register to those of its parent. */
final class CppLaneRotations {
  private final CppOutput out;
  private final RegisterInfo info;
  private final List<SubRegIndex> leaves = new ArrayList<>();

  CppLaneRotations(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
    for (SubRegIndex index : info.indices.all()) {
      if (index.isLeaf()) {
        leaves.add(index);
      }
    }
  }

  void write() {
    List<SubRegIndex> indices = info.indices.all();
    Map<String, Integer> startOfSequence = new LinkedHashMap<>();
    int[] starts = new int[indices.size()];
    int end = 0;
    int lastStart = 0;
    for (int i = 0; i < starts.length; i++) {
      Map<Integer, Long> rotations = rotations(indices.get(i));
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
      out.print(
          "    $1{ LaneBitmask::getNone(), 0 }$2  // Sequence $3\n",
          sequence.getKey(),
          sequence.getValue() == lastStart ? "" : ", ",
          sequence.getValue());
    }
    out.print(
        "  };\n  static const $1 CompositeSequences[] = {\n", CppText.unsignedType(lastStart));
    for (int i = 0; i < starts.length; i++) {
      out.print(
          "    $1$2 // to $3\n", starts[i], i + 1 == starts.length ? "" : ",", indices.get(i).name);
    }
    out.print("  };\n\n");
    methods(indices.size());
  }

  /** For each distance to rotate left by, the lanes that move that far. */
  private Map<Integer, Long> rotations(SubRegIndex outer) {
    Map<Integer, Long> rotations = new LinkedHashMap<>();
    if (outer.isLeaf()) {
      rotations.put(leaves.indexOf(outer), Lanes.ALL);
    }
    for (int lane = 0; lane < leaves.size(); lane++) {
      SubRegIndex composite = outer.then(leaves.get(lane));
      if (composite != null) {
        int distance = Math.floorMod(leaves.indexOf(composite) - lane, Long.SIZE);
        rotations.put(distance, rotations.getOrDefault(distance, 0L) | 1L << lane);
      }
    }
    // Lanes that cannot occur may go anywhere, which lets more indices share a sequence.
    return rotations.size() > 1
        ? rotations
        : Map.of(rotations.isEmpty() ? 0 : rotations.keySet().iterator().next(), Lanes.ALL);
  }

  private static String spell(Map<Integer, Long> rotations) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<Integer, Long> rotation : rotations.entrySet()) {
      text.append("{ ").append(CppOutput.laneMask(rotation.getValue()));
      text.append(rotation.getKey() < 10 ? ",  " : ", ").append(rotation.getKey()).append(" }, ");
    }
    return text.toString();
  }

  private void methods(int indexCount) {
    out.print(
        """
        LaneBitmask $TGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, \
        LaneBitmask LaneMask) const {
          --IdxA; assert(IdxA < $1 && "Subregister index out of bounds");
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

        LaneBitmask $TGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  \
        LaneBitmask LaneMask) const {
          LaneMask &= getSubRegIndexLaneMask(IdxA);
          --IdxA; assert(IdxA < $1 && "Subregister index out of bounds");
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

        """,
        indexCount);
  }
}
