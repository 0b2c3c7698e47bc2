package dev.jtablegen.convert;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.eval.Limits;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.Branch;
import dev.jtablegen.td.TdReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Converts a {@code .td} file to source of the Java DSL. It needs a large stack. */
public final class Converter {
  /**
   * What to convert.
   *
   * @param suppressedTags the warnings that the Java is to suppress
   * @param convertsAll whether files outside the input's folder are converted too
   * @param only if not empty, the included files that alone are converted
   */
  public record Options(
      Path input,
      List<Path> includePath,
      List<String> macros,
      Set<String> suppressedTags,
      Limits limits,
      String javaPackage,
      boolean convertsAll,
      List<Path> only) {}

  /**
   * The Java, and the records that it should give.
   *
   * @param sources by path below the source root
   * @param entry the path of the entry point
   */
  public record Result(Map<String, String> sources, String entry, Fingerprints records) {}

  private final Options options;
  private final Diagnostics diagnostics;
  private final String mainFile;
  private final TdReader reader;
  private final Observations observations = new Observations();

  private Converter(Options options, Diagnostics diagnostics) {
    this.options = options;
    this.diagnostics = diagnostics;
    mainFile = options.input().toString();
    reader = TdReader.keepingComments(options.includePath(), options.macros(), diagnostics);
    reader.limitNesting(options.limits().get(Limit.NESTING));
  }

  /** Returns nothing if it reported an error. */
  public static Optional<Result> convert(Options options, Diagnostics diagnostics) {
    return new Converter(options, diagnostics).run();
  }

  private Optional<Result> run() {
    Evaluator evaluator = new Evaluator(diagnostics, options.limits(), observations);
    Iterable<Statement> description = reader.read(options.input());
    description.forEach(evaluator::execute);
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    FilePlan plan =
        new FilePlan(
            options.javaPackage(), mainFile, description, chosenFiles(), options.only().isEmpty());
    for (Path file : options.only()) {
      if (plan.holders().keySet().stream().noneMatch(converted -> isMeant(file, converted))) {
        diagnostics.report(ConvertProblem.NOT_INCLUDED.at(Location.NOWHERE, file));
        return Optional.empty();
      }
    }
    noteBranches(plan);
    DeclaredSymbols declarations = new DeclaredSymbols(description, evaluator.records());
    Constants constants = new Constants();
    units(description, plan, declarations, constants, Set.of());
    constants.assignNames(plan);
    List<ConvertedClass> units = units(description, plan, declarations, constants, Set.of());
    Set<ClassName> oversized =
        units.stream()
            .filter(ConvertedClass::overflowsConstantPool)
            .map(unit -> unit.name)
            .collect(Collectors.toSet());
    if (!oversized.isEmpty()) {
      units = units(description, plan, declarations, constants, oversized);
    }
    return Optional.of(
        new Result(
            sources(units, plan, constants),
            path(plan.entry),
            new Fingerprints(evaluator.records())));
  }

  private Predicate<String> chosenFiles() {
    if (!options.only().isEmpty()) {
      return file -> options.only().stream().anyMatch(only -> isMeant(only, file));
    }
    Path folder = absolute(options.input()).getParent();
    return file -> options.convertsAll() || absolute(Path.of(file)).startsWith(folder);
  }

  /** A file may be named by its path, or by the end of it, as an include does. */
  private static boolean isMeant(Path given, String file) {
    Path found = absolute(Path.of(file));
    return found.equals(absolute(given)) || found.endsWith(given);
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private List<ConvertedClass> units(
      Iterable<Statement> description,
      FilePlan plan,
      DeclaredSymbols declarations,
      Constants constants,
      Set<ClassName> oversized) {
    StatementConverter converter =
        new StatementConverter(plan, mainFile, observations, declarations, constants, oversized);
    if (options.only().isEmpty()) {
      converter.file(description);
    } else {
      converter.replacements(mainFile, description);
    }
    return converter.units;
  }

  /** An include guard is skipped too, but only after it was taken once. */
  private void noteBranches(FilePlan plan) {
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
  private Set<String> macros(FilePlan plan) {
    Set<String> macros = new TreeSet<>(options.macros());
    plan.imports.forEach(include -> macros.addAll(include.macros()));
    macros.retainAll(
        reader.branches().stream()
            .filter(branch -> !plan.isConverted(branch.location().file()))
            .map(Branch::macro)
            .collect(Collectors.toSet()));
    return macros;
  }

  private Map<String, String> sources(
      List<ConvertedClass> units, FilePlan plan, Constants constants) {
    AnnotationSpec annotation =
        JavaSources.annotation(macros(plan), new TreeSet<>(options.suppressedTags()));
    Map<String, String> sources = new LinkedHashMap<>();
    for (ConvertedClass unit : units) {
      List<Constants.Constant> own = constants.byClass().getOrDefault(unit.name, List.of());
      sources.put(
          path(unit.name),
          JavaSources.description(
              unit, own, Optional.of(annotation).filter(unused -> unit.name.equals(plan.entry))));
    }
    plan.holders()
        .forEach(
            (file, holder) ->
                sources.computeIfAbsent(
                    path(holder),
                    unused ->
                        JavaSources.constants(
                            holder, file, constants.byClass().getOrDefault(holder, List.of()))));
    return sources;
  }

  private static String path(ClassName name) {
    return name.canonicalName().replace('.', '/') + ".java";
  }
}
