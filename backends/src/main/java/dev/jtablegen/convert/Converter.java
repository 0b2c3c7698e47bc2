package dev.jtablegen.convert;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.eval.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Converts {@code .td} files to source of the Java DSL. It needs a large stack.
 *
 * <p>The roots of a package are converted together, since the class of a file that they share holds
 * the constants that any of them needs. The same files and options always give the same Java, which
 * is what lets an update tell the user's edits from upstream's.
 */
public final class Converter {
  /**
   * A main file.
   *
   * @param name how Java is to name it in an include
   * @param number its place among the roots of the package, from 1
   */
  public record Root(Path file, String name, int number, List<String> macros) {}

  /**
   * How to convert.
   *
   * @param suppressedTags the warnings that the Java is to suppress
   * @param convertsAll whether files outside a root's folder are converted too
   * @param hasAllNames whether what the Java does not use gets a constant too
   * @param only if not empty, the included files that alone are converted
   */
  public record Options(
      List<Path> includePath,
      Set<String> suppressedTags,
      Limits limits,
      String javaPackage,
      boolean convertsAll,
      boolean hasAllNames,
      List<Path> only) {}

  /**
   * The Java of all roots.
   *
   * @param sources by path below the source root
   * @param needed the paths that the first root needs
   * @param entry the path of its entry point
   * @param records what that should give
   */
  public record Result(
      Map<String, String> sources, Set<String> needed, String entry, Fingerprints records) {}

  private Converter() {}

  /** Returns nothing if it reported an error. Only the first root's warnings are reported. */
  public static Optional<Result> convert(
      List<Root> roots, Options options, Diagnostics diagnostics) {
    ReadRoot first = new ReadRoot(roots.get(0), options, diagnostics);
    List<ReadRoot> read = new ArrayList<>(List.of(first));
    Diagnostics ofOthers = new Diagnostics();
    roots.stream().skip(1).forEach(root -> read.add(new ReadRoot(root, options, ofOthers)));
    for (Diagnostic diagnostic : ofOthers.all()) {
      if (diagnostic.severity() == Severity.ERROR) {
        diagnostics.report(diagnostic);
      }
    }
    if (!diagnostics.hasErrors()) {
      first.reportOmissions(new FilePlan(new PackagePlan(options.javaPackage(), Set.of()), first));
    }
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    read.sort(Comparator.comparingInt(root -> root.source.number()));
    Set<Path> unshared = new HashSet<>();
    JavaPackage written;
    do {
      written = new JavaPackage(read, options, Set.copyOf(unshared));
    } while (unshared.addAll(written.disputed));
    return Optional.of(written.resultFor(first));
  }
}
