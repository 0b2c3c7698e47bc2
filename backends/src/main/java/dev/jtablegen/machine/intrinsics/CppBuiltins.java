package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.StringTable;
import dev.jtablegen.model.TextOutput;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the function from one frontend's builtins to intrinsics. */
final class CppBuiltins {
  private final Job job;
  private final TextOutput out;
  private final Frontend frontend;
  private final SortedMap<String, SortedMap<String, Intrinsic>> byTarget = new TreeMap<>();

  /** Holds each name without what all the names of its target start with. */
  private final StringTable suffixes = new StringTable();

  CppBuiltins(Job job, IntrinsicSet set, Frontend frontend) {
    this.job = job;
    this.out = job.text();
    this.frontend = frontend;
    for (Intrinsic intrinsic : set.all()) {
      String builtin = frontend.builtinOf(intrinsic);
      if (!builtin.isEmpty()) {
        byTarget.computeIfAbsent(intrinsic.target(), t -> new TreeMap<>()).put(builtin, intrinsic);
      }
    }
    for (SortedMap<String, Intrinsic> builtins : byTarget.values()) {
      int start = commonStart(builtins).length();
      builtins.keySet().forEach(name -> suffixes.offsetOf(name.substring(start)));
    }
  }

  void write() {
    String guard = "GET_LLVM_INTRINSIC_FOR_" + frontend.name() + "_BUILTIN";
    out.append(
        """

        // Get the LLVM intrinsic that corresponds to a builtin. This is used by the
        // C front-end. The builtin name is passed in as BuiltinName, and a target
        // prefix (e.g. 'ppc') is passed in as TargetPrefix.
        #ifdef %s
        Intrinsic::ID
        Intrinsic::getIntrinsicFor%sBuiltin(StringRef TargetPrefix,\s
                                              StringRef BuiltinName) {
          using namespace Intrinsic;
        """
            .formatted(guard, frontend.title()));
    if (byTarget.isEmpty()) {
      out.append("\n  return not_intrinsic;\n  }\n#endif  // " + guard + "\n");
      return;
    }
    suffixes.define(job, "BuiltinNames");
    out.append(
        """

          struct BuiltinEntry {
            ID IntrinsicID;
            unsigned StrTabOffset;
            const char *getName() const { return BuiltinNames[StrTabOffset].data(); }
            bool operator<(StringRef RHS) const {
              return strncmp(getName(), RHS.data(), RHS.size()) < 0;
            }
          };

        """);
    byTarget.forEach(this::writeEntries);
    writeTargets();
    writeSearch();
    out.append("#endif // " + guard + "\n\n");
  }

  private void writeEntries(String target, SortedMap<String, Intrinsic> builtins) {
    out.append(
        target.isEmpty()
            ? "  // Target independent builtins.\n"
            : "  // Builtins for " + target + ".\n");
    out.append("  static constexpr BuiltinEntry " + target + "Names[] = {\n");
    int start = commonStart(builtins).length();
    builtins.forEach(
        (name, intrinsic) -> {
          out.append("    {").append(intrinsic.entry().enumerator()).append(", ");
          out.append(suffixes.offsetOf(name.substring(start)));
          out.append("}, // ").append(CppText.comment(name)).append('\n');
        });
    out.append("  }; // " + target + "Names\n\n");
  }

  private void writeTargets() {
    out.append(
        """

          struct TargetEntry {
            StringLiteral TargetPrefix;
            ArrayRef<BuiltinEntry> Names;
            StringLiteral CommonPrefix;
            bool operator<(StringRef RHS) const {
              return TargetPrefix < RHS;
            };
          };
          static constexpr TargetEntry TargetTable[] = {
        """);
    byTarget.forEach(
        (target, builtins) -> {
          if (!target.isEmpty()) {
            String start = CppText.quote(commonStart(builtins));
            out.append(
                "    {" + CppText.quote(target) + ", " + target + "Names, " + start + "},\n");
          }
        });
    out.append("  };\n");
  }

  private void writeSearch() {
    SortedMap<String, Intrinsic> independent = byTarget.get("");
    if (independent != null) {
      out.append(
          """

            // Check if it's a target independent builtin.
            // Copy the builtin name so we can use it in consume_front without clobbering
            // if for the lookup in the target specific table.
            StringRef Suffix = BuiltinName;
            if (Suffix.consume_front(%s)) {
              auto II = lower_bound(Names, Suffix);
              if (II != std::end(Names) && II->getName() == Suffix)
                return II->IntrinsicID;
            }
          """
              .formatted(CppText.quote(commonStart(independent))));
    }
    out.append(
        """

          auto TI = lower_bound(TargetTable, TargetPrefix);
          if (TI == std::end(TargetTable) || TI->TargetPrefix != TargetPrefix)
            return not_intrinsic;
          // This is the last use of BuiltinName, so no need to copy before using it in
          // consume_front.
          if (!BuiltinName.consume_front(TI->CommonPrefix))
            return not_intrinsic;
          auto II = lower_bound(TI->Names, BuiltinName);
          if (II == std::end(TI->Names) || II->getName() != BuiltinName)
            return not_intrinsic;
          return II->IntrinsicID;
        }
        """);
  }

  /** In sorted names, what the first and last start with is what all start with. */
  private static String commonStart(SortedMap<String, Intrinsic> builtins) {
    String first = builtins.firstKey();
    int end = 0;
    while (end < first.length() && first.codePointAt(end) == builtins.lastKey().codePointAt(end)) {
      end = first.offsetByCodePoints(end, 1);
    }
    return first.substring(0, end);
  }
}
