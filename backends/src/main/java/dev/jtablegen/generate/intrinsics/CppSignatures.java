package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.SequenceTable;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.IntrinsicProblem;
import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.SignatureEncoder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes the table of signatures: 15 bits of nibbles where they fit, or else an offset. */
final class CppSignatures {
  private static final int MAX_ENTRY = 0x7FFF;
  private static final int MAX_NIBBLES = 8;

  private CppSignatures() {}

  static void write(CppWriter out, SignatureEncoder encoder, List<Intrinsic> intrinsics) {
    List<int[]> longOnes = new ArrayList<>();
    // A signature's nibbles, or the complement of its position among the long ones.
    IdentityHashMap<IntrinsicSignature, Integer> entries = new IdentityHashMap<>();
    for (Intrinsic intrinsic : intrinsics) {
      encoder.checkEncodable(intrinsic);
      if (!entries.containsKey(intrinsic.signature())) {
        int[] codes = encoder.encode(intrinsic);
        int nibbles = asNibbles(codes);
        entries.put(intrinsic.signature(), nibbles >= 0 ? nibbles : ~longOnes.size());
        if (nibbles < 0) {
          longOnes.add(codes);
        }
      }
    }
    SequenceTable table = new SequenceTable(longOnes, "0");
    out.print("static constexpr uint16_t IIT_Table[] = {\n  ");
    for (Intrinsic intrinsic : intrinsics) {
      int entry = entries.getOrDefault(intrinsic.signature(), 0);
      if (intrinsic.id() % 8 == 0) {
        out.print("\n  ");
      }
      if (entry >= 0) {
        out.with("nibbles", Integer.toHexString(entry)).print("0x${nibbles}, ");
      } else if (table.offsetOf(~entry) <= MAX_ENTRY) {
        out.with("offset", table.offsetOf(~entry)).print("(1U<<15) | ${offset}, ");
      } else {
        throw IntrinsicProblem.INTRINSIC_TABLE_LIMIT.thrownAbout(
            intrinsic.def(), MAX_ENTRY + 1, "bytes of signatures");
      }
    }
    out.print("0\n};\n\nstatic constexpr unsigned char IIT_LongEncodingTable[] = {\n");
    if (!longOnes.isEmpty()) {
      table.write(out);
    }
    out.print("  255\n};\n");
  }

  /** The codes from the lowest nibble up, or -1 if they do not fit. */
  private static int asNibbles(int[] codes) {
    long packed = 0;
    for (int i = 0; i < codes.length; i++) {
      if (i >= MAX_NIBBLES || codes[i] > 0xF) {
        return -1;
      }
      packed |= (long) codes[i] << (4 * i);
    }
    return packed <= MAX_ENTRY ? (int) packed : -1;
  }
}
