package dev.jtablegen.machine.intrinsics;

import static dev.jtablegen.machine.intrinsics.IntrinsicIds.DEF_PREFIX;
import static dev.jtablegen.machine.intrinsics.IntrinsicIds.NAME_PREFIX;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.llvm.CppWords;
import dev.jtablegen.llvm.Differences;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks that every name leads to exactly one intrinsic. */
record NameChecks(Map<String, List<Intrinsic>> byTarget, Job job) {
  /** What a mangled type can look like. Structs and functions are the ones with an underscore. */
  private static final Pattern MANGLED =
      Pattern.compile(
          ".*_.*|(a|v|nxv)\\d.*|[pi]\\d+|f(16|32|64|80|128)|bf16|ppcf128|x86amx|isVoid|Metadata");

  void check() {
    byTarget.forEach(this::checkSpelling);
    for (List<Intrinsic> group : byTarget.values()) {
      checkAgainstShorterNames(group);
      for (Frontend frontend : Frontend.values()) {
        checkBuiltins(group, frontend);
      }
    }
  }

  private void checkSpelling(String target, List<Intrinsic> group) {
    String start = target.isEmpty() ? NAME_PREFIX : NAME_PREFIX + target + ".";
    String faultInPrefix =
        CppWords.isWord(target) ? "" : "has the prefix '" + target + "', which must be one word";
    for (Intrinsic intrinsic : group) {
      String fault = faultInStartOf(intrinsic, start);
      if (fault.isEmpty()) {
        fault = target.isEmpty() ? faultOfNoTarget(intrinsic.name()) : faultInPrefix;
      }
      if (!fault.isEmpty()) {
        job.diagnostics().report(IntrinsicProblem.INTRINSIC_NAME.about(intrinsic.def(), fault));
      }
    }
  }

  private static String faultInStartOf(Intrinsic intrinsic, String start) {
    String name = intrinsic.name();
    if (!intrinsic.def().name().startsWith(DEF_PREFIX)) {
      return "must be a def whose name starts with '" + DEF_PREFIX + "'";
    }
    return name.startsWith(start)
        ? ""
        : "is named '" + name + "', which must start with '" + start + "'";
  }

  private String faultOfNoTarget(String name) {
    String first = componentAt(name, NAME_PREFIX.length());
    return !first.isEmpty() && byTarget.containsKey(first)
        ? "is named as one of target '" + first + "' would be, but has no TargetPrefix"
        : "";
  }

  /** In sorted order, the names that a name starts with are those still on the stack. */
  private void checkAgainstShorterNames(List<Intrinsic> group) {
    boolean allowsNamedOverloads = Differences.allowsNamedOverloads(job.records());
    Deque<Intrinsic> stems = new ArrayDeque<>();
    for (Intrinsic intrinsic : group) {
      String name = intrinsic.name();
      while (!stems.isEmpty() && !name.startsWith(stems.getFirst().name())) {
        stems.removeFirst();
      }
      if (!stems.isEmpty() && stems.getFirst().name().equals(name)) {
        report(IntrinsicProblem.DUPLICATE_INTRINSIC.about(intrinsic.def(), name), stems.getFirst());
        continue;
      }
      for (Intrinsic stem : stems) {
        int end = stem.name().length();
        if (!allowsNamedOverloads && stem.signature().isOverloaded() && name.charAt(end) == '.') {
          String suffix = componentAt(name, end + 1);
          if (MANGLED.matcher(suffix).matches()) {
            String start = stem.name() + "." + suffix;
            report(
                IntrinsicProblem.AMBIGUOUS_INTRINSIC.about(intrinsic.def(), start, stem.name()),
                stem);
          }
        }
      }
      stems.addFirst(intrinsic);
    }
  }

  private void checkBuiltins(List<Intrinsic> group, Frontend frontend) {
    Map<String, Intrinsic> owners = new HashMap<>();
    for (Intrinsic intrinsic : group) {
      String builtin = frontend.builtinOf(intrinsic);
      Intrinsic other = builtin.isEmpty() ? null : owners.putIfAbsent(builtin, intrinsic);
      if (other != null) {
        report(IntrinsicProblem.DUPLICATE_BUILTIN.about(intrinsic.def(), builtin), other);
      }
    }
  }

  private void report(Diagnostic clash, Intrinsic other) {
    job.diagnostics()
        .report(
            clash.withNote(other.def().location(), "'" + other.def().name() + "' is defined here"));
  }

  private static String componentAt(String name, int start) {
    int dot = name.indexOf('.', start);
    return name.substring(start, dot < 0 ? name.length() : dot);
  }
}
