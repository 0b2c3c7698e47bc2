package dev.jtablegen.convert;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.Branch;
import dev.jtablegen.td.TdReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A main file that has been read and evaluated. */
final class ReadRoot {
  final Converter.Root source;
  final Observations observations = new Observations();
  final Iterable<Statement> description;
  final RecordSet records;

  private final Converter.Options options;
  private final Diagnostics diagnostics;
  private final TdReader reader;

  ReadRoot(Converter.Root source, Converter.Options options, Diagnostics diagnostics) {
    this.source = source;
    this.options = options;
    this.diagnostics = diagnostics;
    reader = TdReader.keepingComments(options.includePath(), source.macros(), diagnostics);
    reader.limitNesting(options.limits().get(Limit.NESTING));
    Evaluator evaluator = new Evaluator(diagnostics, options.limits(), observations);
    description = reader.read(source.file());
    description.forEach(evaluator::execute);
    records = evaluator.records();
  }

  String mainFile() {
    return source.file().toString();
  }

  boolean convertsMain() {
    return options.only().isEmpty();
  }

  /** Whether the options ask for this included file. */
  boolean isChosen(Path file) {
    return convertsMain()
        ? options.convertsAll() || file.startsWith(absolute(source.file()).getParent())
        : options.only().stream().anyMatch(only -> isMeant(only, file));
  }

  /** A file may be named by its path, by the end of it, or as an include would name it. */
  private boolean isMeant(Path given, Path file) {
    return file.endsWith(given)
        || TdReader.find(given.toString(), options.includePath())
            .filter(found -> absolute(found).equals(file))
            .isPresent();
  }

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /** Reports the files that were asked for in vain, and the lines that the Java will lack. */
  void reportOmissions(FilePlan plan) {
    for (Path file : options.only()) {
      if (plan.convertedFiles().stream().noneMatch(converted -> isMeant(file, converted))) {
        diagnostics.report(ConvertProblem.NOT_INCLUDED.at(Location.NOWHERE, file));
        return;
      }
    }
    // An include guard is skipped too, but only after it was taken once.
    List<Branch> branches = reader.branches();
    Set<String> taken =
        branches.stream()
            .filter(Branch::isTaken)
            .map(branch -> branch.location().toString())
            .collect(Collectors.toCollection(HashSet::new));
    for (Branch branch : branches) {
      if (plan.isConverted(branch.location().file()) && taken.add(branch.location().toString())) {
        diagnostics.report(
            ConvertProblem.BRANCH_LEFT_OUT.at(
                branch.location(), branch.macro(), branch.needsMacro() ? "defined" : "undefined"));
      }
    }
  }

  /** The macros that the remaining {@code .td} files ask about and do not define themselves. */
  Set<String> macros(FilePlan plan) {
    Set<String> macros = new TreeSet<>(source.macros());
    plan.imports.forEach(include -> macros.addAll(include.macros()));
    macros.retainAll(
        reader.branches().stream()
            .filter(branch -> !plan.isConverted(branch.location().file()))
            .map(Branch::macro)
            .collect(Collectors.toSet()));
    return macros;
  }
}
