package dev.jtablegen.cli;

import dev.jtablegen.driver.Backends;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.LimitFlags;
import dev.jtablegen.driver.Source;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** What {@code diff} and {@code explain} share: they take words and flags, and print lines. */
final class Inquiry {
  final List<String> words = new ArrayList<>();
  final CommandLine line;
  private final Console console;
  private final ClassPath classPath;

  Inquiry(Console console, String command, List<Argument> arguments) {
    this.console = console;
    List<Argument> flags = new ArrayList<>();
    Deque<Argument> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      Argument argument = rest.remove();
      if (!argument.isFlag()) {
        words.add(argument.requireValue());
      } else if (LimitFlags.NAMES.contains(argument.name())) {
        flags.add(new Argument(argument.name(), argument.valueOrNext(rest)));
      } else if (Flag.named(argument.name()).filter(flag -> !flag.isPerAction()).isPresent()) {
        flags.add(argument);
      } else {
        throw CliProblem.UNSUPPORTED_FLAG.refuse(command, argument.name());
      }
    }
    classPath = ClassPath.from(flags);
    line = new CommandLine(flags, new Backends(classPath.loader()));
  }

  Source open(String input) {
    return Inputs.open(input, line, classPath, console.in());
  }

  void report(Driver driver) {
    driver.messages().forEach(console::show);
  }

  void print(List<String> lines) throws IOException {
    console.print(String.join("\n", lines) + (lines.isEmpty() ? "" : "\n"));
  }
}
