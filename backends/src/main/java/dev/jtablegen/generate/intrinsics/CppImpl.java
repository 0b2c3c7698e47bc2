package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.StringTable;
import dev.jtablegen.llvm.TypeCodes;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.intrinsics.SignatureEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the C++ of {@code -gen-intrinsic-impl}, in llvm-tblgen's layout. */
final class CppImpl {

  private CppImpl() {}

  static void write(Job job, Intrinsics intrinsics) {
    List<Intrinsic> all = intrinsics.all();
    CppWriter out = new CppWriter(job).banner(CppEnums.TITLE);
    out.guard("GET_INTRINSIC_IITINFO", () -> writeTypeCodes(out, TypeCodes.names(job.records())));
    out.print("// Target mapping.\n");
    out.guard("GET_INTRINSIC_TARGET_DATA", () -> writeTargets(out, intrinsics.byTarget()));
    out.print("// Intrinsic ID to name table.\n");
    out.guard("GET_INTRINSIC_NAME_TABLE", () -> writeNames(out, all));
    out.print("// Intrinsic ID to overload bitset.\n");
    out.guard("GET_INTRINSIC_OVERLOAD_TABLE", () -> writeOverloadBits(out, all));
    out.print("// Global intrinsic function declaration type table.\n");
    out.guard(
        "GET_INTRINSIC_GENERATOR_GLOBAL",
        () -> CppSignatures.write(out, new SignatureEncoder(job), all));
    new CppAttributes(out, all).write();
    for (Frontend frontend : Frontend.values()) {
      new CppBuiltins(out, all, frontend).write();
    }
  }

  private static void writeTypeCodes(CppWriter out, Map<Integer, String> names) {
    out.print(names.isEmpty() ? "#error \"class IIT_Base is not defined\"\n" : "");
    names.forEach(
        (number, name) ->
            out.with("name", name).with("number", number).print("  ${name} = ${number},\n"));
  }

  private static void writeTargets(CppWriter out, Map<String, List<Intrinsic>> byTarget) {
    out.print(
        """
        struct IntrinsicTargetInfo {
          StringLiteral Name;
          size_t Offset;
          size_t Count;
        };
        static constexpr IntrinsicTargetInfo TargetInfos[] = {
        """);
    int offset = 0;
    for (Map.Entry<String, List<Intrinsic>> target : byTarget.entrySet()) {
      out.with("name", CppText.quote(target.getKey())).with("offset", offset);
      out.with("count", target.getValue().size()).print("  {${name}, ${offset}, ${count}},\n");
      offset += target.getValue().size();
    }
    out.print("};\n");
  }

  private static void writeNames(CppWriter out, List<Intrinsic> intrinsics) {
    StringTable table = new StringTable();
    List<String> names = new ArrayList<>(List.of("not_intrinsic"));
    intrinsics.forEach(intrinsic -> names.add(intrinsic.name()));
    names.forEach(table::offsetOf);
    out.print("// Note that entry #0 is the invalid intrinsic!\n\n");
    table.define(out, "IntrinsicNameTable");
    out.print("\nstatic constexpr unsigned IntrinsicNameOffsetTable[] = {\n");
    for (String name : names) {
      out.with("offset", table.offsetOf(name)).with("name", CppText.comment(name));
      out.print("  ${offset}, // ${name}\n");
    }
    out.print("\n}; // IntrinsicNameOffsetTable\n\n");
  }

  private static void writeOverloadBits(CppWriter out, List<Intrinsic> intrinsics) {
    out.print("static constexpr uint8_t OTable[] = {\n  0\n  ");
    for (Intrinsic intrinsic : intrinsics) {
      int bit = intrinsic.id() % Byte.SIZE;
      if (bit == 0) {
        out.print(",\n  0");
      }
      if (intrinsic.signature().isOverloaded()) {
        out.with("bit", bit).print(" | (1<<${bit})");
      }
    }
    out.print("\n};\n\nreturn (OTable[id/8] & (1 << (id%8))) != 0;\n");
  }
}
