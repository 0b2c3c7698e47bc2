package dev.jtablegen.cli;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.driver.LimitFlags;
import dev.jtablegen.driver.LlvmAction;
import dev.jtablegen.driver.LlvmSettings;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.Source;
import dev.jtablegen.eval.Limits;
import dev.jtablegen.llvm.Actions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a command asks for. An option belongs to the action before it. One that comes before every
 * action holds for all of them, except that only the first gets {@code -o} and {@code -d}.
 */
final class CommandLine {
  private static final String DEFAULT_ACTION = "print-records";

  final Backends backends;
  private final Console console;
  private final List<Path> classPath = new ArrayList<>();
  private final Map<String, List<String>> runFlags = new HashMap<>();
  private final Map<String, String> leadingOptions = new TreeMap<>();
  private final List<ActionFlags> actions = new ArrayList<>();
  private final List<String> leadingLlvmFlags = new ArrayList<>();
  private Optional<String> llvmTool = Optional.empty();
  private final List<String> inputs = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();
  private Limits limits = Limits.DEFAULT;

  CommandLine(Console console, List<CliArgument> arguments) {
    this.console = console;
    // These two come first, since they decide which actions there are.
    for (CliArgument argument : arguments) {
      if (argument.name().equals(RunFlag.LLVM_TBLGEN.spelling)) {
        llvmTool = Optional.of(argument.requireValue());
      } else if (argument.name().equals(RunFlag.CLASS_PATH.spelling)) {
        addToClassPath(argument);
      }
    }
    ClassLoader own = CommandLine.class.getClassLoader();
    backends = new Backends(classPath.isEmpty() ? own : Backends.loaderOver(classPath));
    Deque<CliArgument> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      accept(rest.remove(), rest);
    }
    if (inputs.size() > 1) {
      throw CliProblem.SEVERAL_INPUTS.refuse(inputs.get(0), inputs.get(1));
    }
    if (actions.isEmpty()) {
      actions.add(new ActionFlags(backends.find(DEFAULT_ACTION).orElseThrow(), new TreeMap<>()));
    }
    shareOptions();
  }

  private void addToClassPath(CliArgument flag) {
    for (String entry : flag.requireValue().split(File.pathSeparator, -1)) {
      if (!Files.exists(console.path(entry))) {
        throw CliProblem.BAD_FLAG_VALUE.refuse(flag.name(), "jars and folders that exist", entry);
      }
      classPath.add(console.path(entry));
    }
  }

  private void accept(CliArgument argument, Deque<CliArgument> rest) {
    String name = argument.name();
    Optional<RunFlag> flag = RunFlag.named(name);
    Optional<Backend> backend = backends.find(name);
    if (!argument.isFlag()) {
      inputs.add(argument.requireValue());
    } else if (flag.isPresent() && !flag.get().isPerAction()) {
      List<String> values = new ArrayList<>(all(flag.get()));
      values.add(argument.requireValue());
      runFlags.put(name, values);
    } else if (flag.isPresent()) {
      if (currentOptions().put(name, argument.requireValue()) != null) {
        throw CliProblem.REPEATED_FLAG.refuse(name);
      }
    } else if (backend.isPresent()) {
      if (argument.value() != null) {
        throw CliProblem.BAD_FLAG_VALUE.refuse(name, "no value", argument.value());
      }
      actions.add(new ActionFlags(backend.get(), new TreeMap<>()));
    } else if (LimitFlags.NAMES.contains(name)) {
      limits = LimitFlags.set(limits, name, argument.valueOrNext(rest));
    } else if (!acceptForLlvm(argument, rest)) {
      acceptBackendOption(argument, rest);
    }
  }

  /** Takes an action that is left to llvm-tblgen, or an option for it. */
  private boolean acceptForLlvm(CliArgument argument, Deque<CliArgument> rest) {
    String name = argument.name();
    if (isBackendOption(name)) {
      return false;
    }
    // A tool that the user names may be a newer one, or Clang's or MLIR's, with actions of its own.
    if (Actions.HANDED_ON.contains(name) || (llvmTool.isPresent() && name.startsWith("gen-"))) {
      LlvmAction action = new LlvmAction(name);
      leadingLlvmFlags.forEach(action::pass);
      actions.add(new ActionFlags(action, new TreeMap<>()));
      return true;
    }
    String value = Actions.takesValue(name) ? argument.valueOrNext(rest) : argument.value();
    String flag = "-" + name + (value == null ? "" : "=" + value);
    if (actions.isEmpty()) {
      return Actions.isOption(name) && leadingLlvmFlags.add(flag);
    }
    if (lastAction().backend() instanceof LlvmAction action) {
      action.pass(flag);
      return true;
    }
    return false;
  }

  private void acceptBackendOption(CliArgument argument, Deque<CliArgument> rest) {
    String name = argument.name();
    if (!isBackendOption(name)) {
      throw unknown(name);
    }
    String value = argument.valueOrNext(rest);
    String earlier = currentOptions().get(name);
    currentOptions().put(name, earlier == null ? value : earlier + "," + value);
    if (!actions.isEmpty() && !lastAction().backend().options().contains(name)) {
      warnings.add(
          CliProblem.UNUSED_FLAG.at(Location.NOWHERE, name, lastAction().backend().action()));
    }
  }

  private boolean isBackendOption(String name) {
    for (Backend backend : backends.all()) {
      if (backend.options().contains(name)) {
        return true;
      }
    }
    return false;
  }

  private DiagnosticException unknown(String name) {
    List<String> known = new ArrayList<>();
    LimitFlags.NAMES.forEach(limit -> known.add("-" + limit));
    for (RunFlag flag : RunFlag.values()) {
      known.add("-" + flag.spelling);
    }
    for (Backend backend : backends.all()) {
      known.add("-" + backend.action());
      backend.options().forEach(option -> known.add("-" + option));
    }
    Actions.HANDED_ON.forEach(action -> known.add("-" + action));
    return CliProblem.UNKNOWN_FLAG
        .at(Location.NOWHERE, "-" + name)
        .suggesting("-" + name, known)
        .toException();
  }

  private ActionFlags lastAction() {
    return actions.get(actions.size() - 1);
  }

  private Map<String, String> currentOptions() {
    return actions.isEmpty() ? leadingOptions : lastAction().options();
  }

  private void shareOptions() {
    for (RunFlag flag : List.of(RunFlag.OUTPUT, RunFlag.DEPENDENCIES)) {
      String value = leadingOptions.remove(flag.spelling);
      if (value != null && actions.get(0).options().put(flag.spelling, value) != null) {
        throw CliProblem.REPEATED_FLAG.refuse(flag.spelling);
      }
    }
    for (String value : all(RunFlag.LONG_STRING_LITERALS)) {
      leadingOptions.put(RunFlag.LONG_STRING_LITERALS.spelling, value);
    }
    for (ActionFlags action : actions) {
      for (Map.Entry<String, String> option : leadingOptions.entrySet()) {
        action.options().putIfAbsent(option.getKey(), option.getValue());
      }
    }
  }

  /** The values of a flag that holds for the whole run. */
  List<String> all(RunFlag flag) {
    return runFlags.getOrDefault(flag.spelling, List.of());
  }

  boolean isOn(RunFlag flag) {
    List<String> values = all(flag);
    return !values.isEmpty() && Boolean.parseBoolean(values.get(values.size() - 1));
  }

  /** The path of the input, or {@code -} for standard input. */
  String input() {
    return inputs.isEmpty() ? "-" : inputs.get(0);
  }

  List<ActionFlags> actions() {
    return actions;
  }

  List<Diagnostic> warnings() {
    return warnings;
  }

  Settings settings() {
    List<Path> includePath = new ArrayList<>();
    for (String folder : all(RunFlag.INCLUDE)) {
      // An empty one would move the working directory from the front.
      if (!folder.isEmpty()) {
        includePath.add(console.path(folder));
      }
    }
    Set<String> suppressed = new HashSet<>();
    for (String tags : all(RunFlag.NO_WARN)) {
      suppressed.addAll(List.of(tags.split(",", -1)));
    }
    if (isOn(RunFlag.NO_WARN_ON_UNUSED)) {
      suppressed.add("unused-template-arg");
    }
    int jobs = number(RunFlag.JOBS, "a number from 1", LlvmSettings.DEFAULT.jobs());
    return new Settings(
        includePath, all(RunFlag.DEFINE), suppressed, limits, new LlvmSettings(llvmTool, jobs));
  }

  /** Opens a Java description, a {@code .td} file, or for {@code -} standard input. */
  Source open(String name) throws IOException {
    if (name.endsWith(".java")) {
      int seconds = number(RunFlag.TIMEOUT, "a number of seconds", JavaSource.DEFAULT_SECONDS);
      return JavaInput.open(
          console.path(name), classPath, Duration.ofSeconds(seconds), console.cache());
    }
    if (!name.equals("-")) {
      return Source.td(name, reader -> reader.read(console.path(name)));
    }
    try {
      byte[] content = console.in().readAllBytes();
      return Source.td(name, reader -> reader.read("<stdin>", content));
    } catch (IOException e) {
      throw CliProblem.UNREADABLE_STANDARD_INPUT.refuse(String.valueOf(e.getMessage()));
    }
  }

  private int number(RunFlag flag, String expected, int byDefault) {
    int number = byDefault;
    for (String value : all(flag)) {
      if (!LimitFlags.isCount(value)) {
        throw CliProblem.BAD_FLAG_VALUE.refuse(flag.spelling, expected, value);
      }
      number = Integer.parseInt(value);
    }
    return number;
  }
}
