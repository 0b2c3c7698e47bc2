package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.emit.cpp.StringTable;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the function from one frontend's builtins to intrinsics. */
final class CppBuiltins {
  private final CppWriter out;
  private final Frontend frontend;
  private final SortedMap<String, SortedMap<String, Intrinsic>> byTarget = new TreeMap<>();

  /** Holds each name without what all the names of its target start with. */
  private final StringTable suffixes = new StringTable();

  CppBuiltins(CppWriter out, List<Intrinsic> intrinsics, Frontend frontend) {
    this.out = out;
    this.frontend = frontend;
    for (Intrinsic intrinsic : intrinsics) {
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
    out.bind("FRONTEND", frontend.name()).with("Frontend", frontend.title());
    out.print(
        """

        // Get the LLVM intrinsic that corresponds to a builtin. This is used by the
        // C front-end. The builtin name is passed in as BuiltinName, and a target
        // prefix (e.g. 'ppc') is passed in as TargetPrefix.
        #ifdef GET_LLVM_INTRINSIC_FOR_${FRONTEND}_BUILTIN
        Intrinsic::ID
        Intrinsic::getIntrinsicFor${Frontend}Builtin(StringRef TargetPrefix,\s
                                              StringRef BuiltinName) {
          using namespace Intrinsic;
        """);
    if (byTarget.isEmpty()) {
      out.print(
          "\n  return not_intrinsic;\n  }\n#endif  // GET_LLVM_INTRINSIC_FOR_${FRONTEND}_BUILTIN\n");
      return;
    }
    suffixes.define(out, "BuiltinNames");
    out.print(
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
    out.print("#endif // GET_LLVM_INTRINSIC_FOR_${FRONTEND}_BUILTIN\n\n");
  }

  private void writeEntries(String target, SortedMap<String, Intrinsic> builtins) {
    out.bind("target", target);
    out.print(
        target.isEmpty()
            ? "  // Target independent builtins.\n"
            : "  // Builtins for ${target}.\n");
    out.print("  static constexpr BuiltinEntry ${target}Names[] = {\n");
    int start = commonStart(builtins).length();
    builtins.forEach(
        (name, intrinsic) ->
            out.with("id", intrinsic.entry().enumerator())
                .with("offset", suffixes.offsetOf(name.substring(start)))
                .with("name", CppText.comment(name))
                .print("    {${id}, ${offset}}, // ${name}\n"));
    out.print("  }; // ${target}Names\n\n");
  }

  private void writeTargets() {
    out.print(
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
    for (String target : byTarget.keySet()) {
      if (!target.isEmpty()) {
        out.with("target", target).with("quoted", CppText.quote(target));
        out.with("start", CppText.quote(commonStart(byTarget.get(target))));
        out.print("    {${quoted}, ${target}Names, ${start}},\n");
      }
    }
    out.print("  };\n");
  }

  private void writeSearch() {
    SortedMap<String, Intrinsic> independent = byTarget.get("");
    if (independent != null) {
      out.with("start", CppText.quote(commonStart(independent)));
      out.print(
          """

            // Check if it's a target independent builtin.
            // Copy the builtin name so we can use it in consume_front without clobbering
            // if for the lookup in the target specific table.
            StringRef Suffix = BuiltinName;
            if (Suffix.consume_front(${start})) {
              auto II = lower_bound(Names, Suffix);
              if (II != std::end(Names) && II->getName() == Suffix)
                return II->IntrinsicID;
            }
          """);
    }
    out.print(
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
