package dev.jtablegen.cli;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.convert.ConvertProblem;
import dev.jtablegen.convert.Converter;
import dev.jtablegen.convert.Converter.Result;
import dev.jtablegen.convert.Converter.Root;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.StagedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code jtblgen convert}: turns {@code .td} into Java, or brings converted Java up to date.
 *
 * <p>An update and a further root are one job: convert what the package was made from, convert what
 * it is to be made from, and merge the difference into the files that are there.
 */
final class ConvertCommand {
  static final String WORD = "convert";

  private final Console console;
  private final List<CliArgument> common;
  private final List<Path> only;
  private final List<Path> updated;
  private final List<Path> oldIncludePath;
  private final boolean convertsAll;
  private final boolean wantsAllNames;
  private final boolean overwrites;

  /** Takes the arguments after the word {@code convert}. */
  ConvertCommand(Console console, List<CliArgument> arguments) {
    this.console = console;
    common = new ArrayList<>(arguments);
    only = CliArgument.takePaths("only", common);
    updated = CliArgument.takePaths("update", common);
    oldIncludePath = CliArgument.takePaths("old-include", common);
    convertsAll = CliArgument.takeSwitch("all", common);
    wantsAllNames = CliArgument.takeSwitch("all-names", common);
    overwrites = CliArgument.takeSwitch("force", common);
  }

  /** The arguments that mean what they do for any command. */
  List<CliArgument> commonArguments() {
    return common;
  }

  /** Stages the sources and the path of the entry point, and says whether all went well. */
  boolean stage(CommandLine line, Driver driver, StagedFiles files) throws IOException {
    ActionFlags flags = line.actions().get(0);
    String javaPackage = flags.requirePackage(WORD);
    if (line.input().equals("-") || line.input().endsWith(".java")) {
      throw CliProblem.MISSING_FLAG.refuse(
          WORD, updated.isEmpty() ? "a .td file" : "the new .td file after the old");
    } else if (updated.size() > 1 || (updated.isEmpty() ? !oldIncludePath.isEmpty() : overwrites)) {
      throw CliProblem.MISSING_FLAG.refuse("an update", "one --update, and no --force");
    }
    Path root = Path.of(flags.output().orElseThrow());
    ConvertedFolder folder = new ConvertedFolder(root, driver.diagnostics());
    Optional<Result> result = new Job(line, javaPackage, driver, folder).plan();
    if (result.isEmpty() || driver.diagnostics().hasErrors()) {
      return false;
    }
    progress("Compiling and checking " + result.get().needed().size() + " Java files");
    ConversionCheck.run(result.get(), line.settings()).ifPresent(driver.diagnostics()::report);
    if (driver.diagnostics().hasErrors()) {
      return false;
    }
    files.protect(line.input(), List.of());
    folder.writeTo(files.directory(root));
    if (!folder.conflicts.isEmpty()) {
      files.commit();
      folder.conflicts.forEach(driver.diagnostics()::report);
      return false;
    }
    files.stream(Command.STANDARD_OUTPUT, console.out())
        .write(Output.TEXT, root.resolve(result.get().entry()) + "\n");
    return true;
  }

  @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
  private void progress(String step) {
    if (System.console() != null) {
      console.show(step + "...\n");
    }
  }

  /** Decides what the files of one package are to hold. */
  private final class Job {
    private final Settings settings;
    private final String javaPackage;
    private final Driver driver;
    private final ConvertedFolder folder;
    private final TdTree tree;
    private final List<JavaOrigin> entries;
    private final boolean hadAllNames;

    Job(CommandLine line, String javaPackage, Driver driver, ConvertedFolder folder)
        throws IOException {
      this.javaPackage = javaPackage;
      this.driver = driver;
      this.folder = folder;
      settings = line.settings();
      tree = new TdTree(Path.of(line.input()), settings.includePath());
      entries = folder.entries(javaPackage);
      hadAllNames = entries.stream().anyMatch(JavaOrigin::hasAllNames);
    }

    Optional<Result> plan() throws IOException {
      Optional<JavaOrigin> own = entries.stream().filter(this::isOfInput).findFirst();
      if (own.isEmpty() && !updated.isEmpty()) {
        throw ConvertProblem.NOT_CONVERTED.refuse("package " + javaPackage, tree.input());
      }
      List<JavaOrigin> others = new ArrayList<>(entries);
      own.ifPresent(others::remove);
      // The entry point of --only includes the input, so it needs all of its name.
      String name =
          tree.includeName()
              .orElse(only.isEmpty() ? tree.input().toFile().getName() : tree.input().toString());
      int next = entries.stream().mapToInt(JavaOrigin::root).max().orElse(0) + 1;
      boolean keepsMacros = !updated.isEmpty() && settings.macros().isEmpty();
      Root input =
          new Root(
              tree.input(),
              name,
              own.map(JavaOrigin::root).orElse(next),
              keepsMacros ? own.orElseThrow().macros() : settings.macros());
      List<Root> roots = roots(tree, List.of(input), others);
      Optional<Result> after =
          convert(tree, roots, wantsAllNames || hadAllNames, driver.diagnostics());
      if (after.isEmpty()) {
        return after;
      }
      Map<String, String> before = Map.of();
      if (!updated.isEmpty()) {
        Path oldInput = updated.get(0);
        TdTree old =
            oldIncludePath.isEmpty()
                ? tree.copyWith(oldInput)
                : new TdTree(oldInput, oldIncludePath);
        JavaOrigin entry = own.orElseThrow();
        Root oldRoot = new Root(oldInput, entry.file(), entry.root(), entry.macros());
        before = earlierSources(old, roots(old, List.of(oldRoot), others));
      } else if (own.isEmpty() && roots.size() > 1) {
        before = earlierSources(tree, roots.subList(1, roots.size()));
      }
      if (!driver.diagnostics().hasErrors()) {
        planFiles(before, after.get());
      }
      return after;
    }

    /** The name in an entry point may still lead to the old version. */
    private boolean isOfInput(JavaOrigin entry) {
      return tree.root(entry)
          .map(root -> TdTree.absolute(root.file()))
          .filter(
              file ->
                  Stream.concat(Stream.of(tree.input()), updated.stream())
                      .map(TdTree::absolute)
                      .anyMatch(file::equals))
          .isPresent();
    }

    private void planFiles(Map<String, String> before, Result after) throws IOException {
      String original =
          updated.isEmpty() ? "today's, so --update it first" : "the one that --update names";
      for (Map.Entry<String, String> source : after.sources().entrySet()) {
        String path = source.getKey();
        String earlier = before.get(path);
        boolean isNeeded = after.needed().contains(path);
        if (overwrites && isNeeded) {
          folder.replace(path, source.getValue());
        } else if (earlier != null) {
          folder.merge(path, earlier, source.getValue(), original);
        } else if (isNeeded || !before.isEmpty()) {
          folder.create(path, source.getValue());
        }
      }
      before.keySet().stream()
          .filter(path -> !after.sources().containsKey(path))
          .forEach(folder::abandon);
    }

    private static List<Root> roots(TdTree tree, List<Root> first, List<JavaOrigin> others) {
      return Stream.concat(
              first.stream(), others.stream().flatMap(entry -> tree.root(entry).stream()))
          .toList();
    }

    /** What these roots have to warn of was said when they were converted. */
    private Map<String, String> earlierSources(TdTree from, List<Root> roots) {
      Diagnostics said = new Diagnostics();
      Optional<Result> result = convert(from, roots, hadAllNames, said);
      said.all().stream()
          .filter(each -> each.severity() == Severity.ERROR)
          .forEach(driver.diagnostics()::report);
      return result.map(Result::sources).orElse(Map.of());
    }

    private Optional<Result> convert(
        TdTree from, List<Root> roots, boolean hasAllNames, Diagnostics diagnostics) {
      progress("Converting " + roots.get(0).file());
      Converter.Options options =
          new Converter.Options(
              from.includePath(),
              settings.suppressedTags(),
              settings.limits(),
              javaPackage,
              convertsAll,
              hasAllNames,
              only);
      return driver
          .perform(WORD, () -> Converter.convert(roots, options, diagnostics))
          .flatMap(converted -> converted);
    }
  }
}
