package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.StringTable;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the C++ of {@code -gen-intrinsic-impl}, in llvm-tblgen's layout. */
final class CppImpl {
  private static final String NOT_INTRINSIC = "not_intrinsic";

  private CppImpl() {}

  static void write(Job job, IntrinsicSet set) {
    CppText.banner(job.text(), CppEnums.TITLE);
    writeTypeCodes(job);
    writeTargets(job.text(), set);
    writeNames(job, set.all());
    writeOverloadBits(job.text(), set.all());
    CppSignatures.write(job, set.all());
    new CppAttributes(job.text(), set.all()).write();
    for (Frontend frontend : Frontend.values()) {
      new CppBuiltins(job, set, frontend).write();
    }
  }

  private static void writeTypeCodes(Job job) {
    SortedMap<Integer, String> names = new TreeMap<>();
    for (DefRecord code : job.records().instancesOf("IIT_Base")) {
      names.put(code.getInt("Number"), code.name());
    }
    TextOutput out = job.text().append("#ifdef GET_INTRINSIC_IITINFO\n");
    names.forEach((number, name) -> out.append("  " + name + " = " + number + ",\n"));
    out.append(names.isEmpty() ? "#error \"class IIT_Base is not defined\"\n" : "");
    out.append("#endif\n\n");
  }

  private static void writeTargets(TextOutput out, IntrinsicSet set) {
    out.append(
        """
        // Target mapping.
        #ifdef GET_INTRINSIC_TARGET_DATA
        struct IntrinsicTargetInfo {
          StringLiteral Name;
          size_t Offset;
          size_t Count;
        };
        static constexpr IntrinsicTargetInfo TargetInfos[] = {
        """);
    int offset = 0;
    for (Map.Entry<String, List<Intrinsic>> target : set.byTarget().entrySet()) {
      int count = target.getValue().size();
      out.append("  {" + CppText.quote(target.getKey()) + ", " + offset + ", " + count + "},\n");
      offset += count;
    }
    out.append("};\n#endif\n\n");
  }

  private static void writeNames(Job job, List<Intrinsic> intrinsics) {
    StringTable names = new StringTable();
    int first = names.offsetOf(NOT_INTRINSIC);
    int[] offsets = new int[intrinsics.size()];
    Arrays.setAll(offsets, i -> names.offsetOf(intrinsics.get(i).name()));
    TextOutput out = job.text();
    out.append(
        """
        // Intrinsic ID to name table.
        #ifdef GET_INTRINSIC_NAME_TABLE
        // Note that entry #0 is the invalid intrinsic!

        """);
    names.define(job, "IntrinsicNameTable");
    out.append("\nstatic constexpr unsigned IntrinsicNameOffsetTable[] = {\n");
    writeOffset(out, first, NOT_INTRINSIC);
    for (int i = 0; i < offsets.length; i++) {
      writeOffset(out, offsets[i], intrinsics.get(i).name());
    }
    out.append("\n}; // IntrinsicNameOffsetTable\n\n#endif\n\n");
  }

  private static void writeOffset(TextOutput out, int offset, String name) {
    out.append("  ").append(offset);
    out.append(", // ").append(CppText.comment(name)).append('\n');
  }

  private static void writeOverloadBits(TextOutput out, List<Intrinsic> intrinsics) {
    out.append("// Intrinsic ID to overload bitset.\n#ifdef GET_INTRINSIC_OVERLOAD_TABLE\n");
    out.append("static constexpr uint8_t OTable[] = {\n  0\n  ");
    for (Intrinsic intrinsic : intrinsics) {
      int bit = intrinsic.id() % Byte.SIZE;
      out.append(bit == 0 ? ",\n  0" : "");
      if (intrinsic.signature().isOverloaded()) {
        out.append(" | (1<<").append(bit).append(')');
      }
    }
    out.append("\n};\n\nreturn (OTable[id/8] & (1 << (id%8))) != 0;\n#endif\n\n");
  }
}
