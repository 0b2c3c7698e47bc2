package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.llvm.TypeCodes;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.IntrinsicProblem;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.model.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the C++ of {@code -gen-intrinsic-enums}, in llvm-tblgen's layout. */
final class CppEnums {
  static final String TITLE = "Intrinsic Function Source Fragment";

  private static final int NAME_WIDTH = 40;

  private CppEnums() {}

  static void write(Job job, Intrinsics intrinsics) {
    String prefix = job.option(IntrinsicsBackend.PREFIX_OPTION).orElse("");
    List<Intrinsic> chosen = intrinsics.ofTarget(prefix);
    CppWriter out = new CppWriter(job).banner(TITLE);
    if (prefix.isEmpty()) {
      out.print("#ifdef GET_INTRINSIC_ENUM_VALUES\n");
      writeEnumerators(job, out, chosen);
      out.with("limit", intrinsics.all().size() + 1)
          .print(
              """
                  num_intrinsics = ${limit}
              #endif

              // llvm::Intrinsic::IITDescriptor::ArgKind.
              """);
      out.guard(
          "GET_INTRINSIC_ARGKIND", () -> writeKinds(out, TypeCodes.argumentKinds(job.records())));
    } else {
      out.with("TARGET", prefix.toUpperCase(Locale.ROOT))
          .print(
              """
              #ifndef LLVM_IR_INTRINSIC_${TARGET}_ENUMS_H
              #define LLVM_IR_INTRINSIC_${TARGET}_ENUMS_H
              namespace llvm::Intrinsic {
              enum ${TARGET}Intrinsics : unsigned {
              """);
      writeEnumerators(job, out, chosen);
      out.print("}; // enum\n} // namespace llvm::Intrinsic\n#endif\n\n");
    }
  }

  private static void writeEnumerators(Job job, CppWriter out, List<Intrinsic> intrinsics) {
    out.print("// Enum values for intrinsics.\n");
    for (Intrinsic intrinsic : intrinsics) {
      String name = intrinsic.entry().enumerator();
      if (!CppNames.isIdentifier(name)
          || name.equals("not_intrinsic")
          || name.equals("num_intrinsics")) {
        String fault = "gives the enumerator '" + name + "', which C++ cannot declare";
        job.diagnostics().report(IntrinsicProblem.INTRINSIC_NAME.about(intrinsic.def(), fault));
      }
      out.with("enumerator", name)
          .with("pad", " ".repeat(Math.max(0, NAME_WIDTH - name.length())))
          .with("name", CppText.comment(intrinsic.name()));
      if (intrinsic.id() == intrinsics.get(0).id()) {
        out.with("id", intrinsic.id()).print("    ${enumerator} = ${id}, ${pad} // ${name}\n");
      } else {
        out.print("    ${enumerator}, ${pad} // ${name}\n");
      }
    }
  }

  private static void writeKinds(CppWriter out, Map<String, Value> kinds) {
    out.print(kinds.isEmpty() ? "#error \"ArgKind is not defined\"\n" : "");
    for (Map.Entry<String, Value> kind : kinds.entrySet()) {
      out.with("kind", kind.getKey())
          .with("number", kind.getValue())
          .print("    AK_${kind} = ${number},\n");
    }
  }
}
