package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;

/**
 * Finds a description that a compilation left out, for {@link SkippedProcessorCheck}. A plugin is
 * not told where the output is, and so cannot read {@link Uses}; it looks among the sources.
 */
final class HiddenDescriptions {
  private HiddenDescriptions() {}

  static void refuse(JavacTask task, List<CompilationUnitTree> units, CompilationUnitTree place) {
    Set<Path> roots = new LinkedHashSet<>();
    Set<Path> given = new LinkedHashSet<>();
    for (CompilationUnitTree unit : units) {
      URI uri = unit.getSourceFile().toUri();
      if ("file".equals(uri.getScheme())) {
        Path file = Path.of(uri).normalize();
        Object packageName = unit.getPackageName();
        given.add(file);
        roots.add(JavaInput.sourceRoot(file, packageName == null ? "" : packageName.toString()));
      }
    }
    roots.stream()
        .flatMap(root -> OutputFolders.filesInPackages(root, ".java").stream())
        .filter(file -> !given.contains(file) && usesTableGen(file))
        .findFirst()
        .map(
            file -> JavacReporter.headline(ProcessorProblem.PASSED_OVER.at(Location.NOWHERE, file)))
        .ifPresent(
            text -> Trees.instance(task).printMessage(Diagnostic.Kind.ERROR, text, place, place));
  }

  private static boolean usesTableGen(Path source) {
    try {
      return Files.readString(source, ISO_8859_1).contains(TableGenProcessor.ANNOTATIONS);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
