package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import java.util.Locale;

/** Writes the C++ of {@code -gen-intrinsic-enums}, in llvm-tblgen's layout. */
final class CppEnums {
  static final String TITLE = "Intrinsic Function Source Fragment";

  private static final int NAME_WIDTH = 40;

  private CppEnums() {}

  static void write(Job job, IntrinsicSet set) {
    String prefix = job.option(IntrinsicSet.PREFIX_OPTION).orElse("");
    List<Intrinsic> intrinsics = set.ofTarget(prefix);
    TextOutput out = job.text();
    CppText.banner(out, TITLE);
    if (prefix.isEmpty()) {
      out.append("#ifdef GET_INTRINSIC_ENUM_VALUES\n");
      writeEnumerators(job, intrinsics);
      out.append("    num_intrinsics = ").append(set.all().size() + 1).append("\n#endif\n\n");
      writeArgumentKinds(job);
    } else {
      String upper = prefix.toUpperCase(Locale.ROOT);
      out.append("#ifndef LLVM_IR_INTRINSIC_" + upper + "_ENUMS_H\n");
      out.append("#define LLVM_IR_INTRINSIC_" + upper + "_ENUMS_H\n");
      out.append("namespace llvm::Intrinsic {\nenum " + upper + "Intrinsics : unsigned {\n");
      writeEnumerators(job, intrinsics);
      out.append("}; // enum\n} // namespace llvm::Intrinsic\n#endif\n\n");
    }
  }

  private static void writeEnumerators(Job job, List<Intrinsic> intrinsics) {
    TextOutput out = job.text().append("// Enum values for intrinsics.\n");
    for (Intrinsic intrinsic : intrinsics) {
      String name = intrinsic.entry().enumerator();
      if (!isFreeInCpp(name)) {
        String fault = "gives the enumerator '" + name + "', which C++ cannot declare";
        job.diagnostics().report(IntrinsicProblem.INTRINSIC_NAME.about(intrinsic.def(), fault));
      }
      out.append("    ").append(name);
      if (intrinsic.id() == intrinsics.get(0).id()) {
        out.append(" = ").append(intrinsic.id());
      }
      out.append(", ").append(" ".repeat(Math.max(0, NAME_WIDTH - name.length())));
      out.append(" // ").append(CppText.comment(intrinsic.name())).append('\n');
    }
  }

  private static boolean isFreeInCpp(String name) {
    return CppText.isIdentifier(name)
        && !CppText.isKeyword(name)
        && !name.equals("not_intrinsic")
        && !name.equals("num_intrinsics");
  }

  private static void writeArgumentKinds(Job job) {
    TextOutput out = job.text();
    out.append("// llvm::Intrinsic::IITDescriptor::ArgKind.\n#ifdef GET_INTRINSIC_ARGKIND\n");
    DefRecord kinds = job.records().findDef("ArgKind").orElse(null);
    if (kinds == null) {
      out.append("#error \"ArgKind is not defined\"\n");
    } else {
      for (Field field : kinds.fields()) {
        out.append("    AK_" + field.name() + " = " + kinds.get(field.name()) + ",\n");
      }
    }
    out.append("#endif\n\n");
  }
}
