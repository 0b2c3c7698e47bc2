package dev.jtablegen.cli;

import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.EvaluatedInput;
import dev.jtablegen.driver.LimitFlags;
import dev.jtablegen.driver.Needs;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.model.RecordSet;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * What {@code diff}, {@code explain} and {@code mc} share: they take words and flags, but no
 * action.
 */
final class Inquiry {
  final List<String> words = new ArrayList<>();
  final CommandLine line;
  private final Console console;

  Inquiry(Console console, String command, List<CliArgument> arguments) {
    this.console = console;
    List<CliArgument> flags = new ArrayList<>();
    Deque<CliArgument> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      CliArgument argument = rest.remove();
      if (!argument.isFlag()) {
        words.add(argument.requireValue());
      } else if (LimitFlags.NAMES.contains(argument.name())) {
        flags.add(new CliArgument(argument.name(), argument.valueOrNext(rest)));
      } else if (RunFlag.named(argument.name()).filter(flag -> !flag.isPerAction()).isPresent()) {
        flags.add(argument);
      } else {
        throw CliProblem.UNSUPPORTED_FLAG.refuse(command, argument.name());
      }
    }
    line = new CommandLine(console, flags);
  }

  /** Returns nothing once it has shown an error. */
  Optional<RecordSet> evaluate(String input, Settings settings, Needs needs) throws IOException {
    Driver driver = new Driver(settings);
    Optional<EvaluatedInput> evaluation = driver.evaluate(line.open(input), needs);
    driver.messages().forEach(console::show);
    return evaluation.map(EvaluatedInput::records);
  }

  /** Prints and returns the lines, or shows why there are none. */
  Optional<List<String>> answer(String command, Callable<List<String>> work) throws IOException {
    Driver driver = new Driver(line.settings());
    Optional<List<String>> lines = driver.perform(command, work);
    driver.messages().forEach(console::show);
    if (lines.isPresent() && !lines.get().isEmpty()) {
      console.print(String.join("\n", lines.get()) + "\n");
    }
    return lines;
  }
}
