package dev.jtablegen.cli;

import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.LlvmTblgen;
import dev.jtablegen.driver.OutputLedger;
import dev.jtablegen.driver.StagedFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** One invocation of {@code jtblgen}. */
final class Command {
  static final String STANDARD_OUTPUT = "standard output";

  private final Console console;
  private volatile @Nullable StagedFiles staged;
  private volatile @Nullable Driver running;

  Command(Console console) {
    this.console = console;
  }

  /** Returns the exit status. */
  int run(List<String> given) {
    String first = given.isEmpty() ? "" : given.get(0);
    try {
      List<String> words = ResponseFiles.expand(given, console);
      first = words.isEmpty() ? "" : words.get(0);
      // Java would create a folder of the misread name, and put the outputs there.
      String directory = System.getProperty("user.dir");
      if (!new File(directory).isDirectory()) {
        throw CliProblem.UNREADABLE_WORKING_DIRECTORY.refuse(directory);
      }
      LlvmTblgen.refuseToStandIn();
      if (List.of(DiffCommand.WORD, ExplainCommand.WORD, McCommand.WORD).contains(first)) {
        return inquire(first, CliArgument.split(words.subList(1, words.size())));
      }
      return dispatch(words) ? 0 : 1;
    } catch (IOException | RuntimeException | VirtualMachineError e) {
      console.show(Driver.explain("jtblgen", e));
      return first.equals(DiffCommand.WORD) ? DiffCommand.TROUBLE : 1;
    }
  }

  private int inquire(String command, List<CliArgument> arguments) throws IOException {
    if (arguments.contains(new CliArgument(RunFlag.HELP.spelling, "true"))) {
      return run(List.of("-" + RunFlag.HELP.spelling));
    }
    return switch (command) {
      case DiffCommand.WORD -> new DiffCommand(console, arguments).run();
      case McCommand.WORD -> new McCommand(console, arguments).run();
      default -> ExplainCommand.run(console, arguments);
    };
  }

  /** Stops the programs of a run that is still going on, and removes its temporary files. */
  void abandon() {
    Driver driver = running;
    if (driver != null) {
      driver.abandon();
    }
    StagedFiles files = staged;
    if (files != null) {
      files.close();
    }
  }

  private boolean dispatch(List<String> words) throws IOException {
    List<CliArgument> arguments = CliArgument.split(words);
    ConvertCommand conversion = null;
    if (!words.isEmpty() && words.get(0).equals(ConvertCommand.WORD)) {
      conversion = new ConvertCommand(console, arguments.subList(1, arguments.size()));
      arguments = conversion.commonArguments();
    }
    CommandLine line = new CommandLine(console, arguments);
    if (line.isOn(RunFlag.HELP) || line.isOn(RunFlag.VERSION)) {
      console.print(line.isOn(RunFlag.HELP) ? Help.usage(line.backends) : Help.version());
      return true;
    }
    Driver driver = new Driver(line.settings());
    running = driver;
    for (Diagnostic warning : line.warnings()) {
      driver.diagnostics().report(warning);
    }
    try (StagedFiles files =
        new StagedFiles(conversion != null || line.isOn(RunFlag.WRITE_IF_CHANGED))) {
      staged = files;
      OutputLedger generated = new OutputLedger(files, console.path(line.input()), line.settings());
      boolean succeeded;
      try {
        succeeded =
            conversion == null
                ? stage(line, driver, files, generated)
                : conversion.stage(line, driver, files);
      } finally {
        report(driver, line.isOn(RunFlag.TIME_PHASES));
      }
      if (succeeded) {
        for (Diagnostic warning : generated.commit()) {
          console.show(warning);
        }
      }
      return succeeded;
    }
  }

  private boolean stage(CommandLine line, Driver driver, StagedFiles files, OutputLedger generated)
      throws IOException {
    List<Request> requests = new ArrayList<>();
    for (ActionFlags action : line.actions()) {
      requests.add(
          new Request(
              action.backend(),
              action.language(),
              action.javaPackage(),
              action.options(),
              output(action, files, generated)));
    }
    DependencyFiles dependencyFiles = new DependencyFiles(line.actions());
    Optional<SortedSet<String>> dependencies =
        driver.run(line.open(line.input()), requests, !dependencyFiles.isEmpty());
    if (dependencies.isEmpty()) {
      return false;
    }
    files.protect(line.input(), dependencies.get());
    dependencyFiles.write(dependencies.get(), files, console);
    return true;
  }

  private Output output(ActionFlags action, StagedFiles files, OutputLedger generated) {
    if (action.output().isEmpty()) {
      return files.stream(STANDARD_OUTPUT, console.out());
    }
    Path path = console.path(action.output().get());
    if (action.language() == Language.TEXT) {
      return files.file(path);
    }
    return generated.javaFolder(path, action.javaPackage(), action.backend(), action.options());
  }

  private void report(Driver driver, boolean withTimings) {
    for (Diagnostic diagnostic : driver.messages()) {
      console.show(diagnostic);
    }
    if (withTimings) {
      driver.timings().forEach(console::show);
    }
  }
}
