package dev.jtablegen.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A flag with its value, or a word that is no flag.
 *
 * @param name the flag without its dashes, or the empty string for a plain word
 * @param value absent for a flag that only a backend can know, given without {@code =}
 */
record CliArgument(String name, @Nullable String value) {

  /** Splits words by LLVM's rules: one dash or two, and a value after {@code =} or a space. */
  static List<CliArgument> split(List<String> commandLine) {
    List<CliArgument> arguments = new ArrayList<>();
    Deque<String> words = new ArrayDeque<>(commandLine);
    boolean flagsEnded = false;
    while (!words.isEmpty()) {
      String word = words.remove();
      if (flagsEnded || !word.startsWith("-") || word.equals("-")) {
        arguments.add(new CliArgument("", word));
      } else if (word.equals("--")) {
        flagsEnded = true;
      } else {
        arguments.add(flag(word.substring(word.startsWith("--") ? 2 : 1), words));
      }
    }
    return arguments;
  }

  private static CliArgument flag(String text, Deque<String> rest) {
    if (text.length() > 1 && (text.charAt(0) == 'I' || text.charAt(0) == 'D')) {
      return new CliArgument(text.substring(0, 1), text.substring(text.charAt(1) == '=' ? 2 : 1));
    }
    if (text.length() > 1 && text.charAt(0) == 'j' && Character.isDigit(text.charAt(1))) {
      return new CliArgument(RunFlag.JOBS.spelling, text.substring(1));
    }
    int equals = text.indexOf('=', 1);
    String name = equals < 0 ? text : text.substring(0, equals);
    String value = equals < 0 ? null : text.substring(equals + 1);
    Optional<RunFlag> known = RunFlag.named(name);
    if (known.isEmpty()) {
      return new CliArgument(name, value);
    }
    RunFlag flag = known.get();
    if (flag.isSwitch()) {
      return new CliArgument(flag.spelling, String.valueOf(value == null || truth(name, value)));
    }
    return new CliArgument(flag.spelling, value == null ? rest.poll() : value);
  }

  private static boolean truth(String name, String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw CliProblem.BAD_FLAG_VALUE.refuse(name, "0 or 1", value);
    };
  }

  boolean isFlag() {
    return !name.isEmpty();
  }

  /** The value after {@code =}, or else the next plain word, which it takes from {@code rest}. */
  String valueOrNext(Deque<CliArgument> rest) {
    boolean follows = value == null && !rest.isEmpty() && !rest.element().isFlag();
    return (follows ? rest.remove() : this).requireValue();
  }

  String requireValue() {
    if (value == null) {
      throw CliProblem.MISSING_FLAG_VALUE.refuse(name);
    }
    return value;
  }

  /** Removes each use of a command's own flag from the arguments, and returns the values given. */
  static List<String> take(String flag, List<CliArgument> arguments) {
    List<String> values = new ArrayList<>();
    Deque<CliArgument> rest = new ArrayDeque<>(arguments);
    arguments.clear();
    while (!rest.isEmpty()) {
      CliArgument argument = rest.remove();
      if (argument.name.equals(flag)) {
        values.add(argument.valueOrNext(rest));
      } else {
        arguments.add(argument);
      }
    }
    return values;
  }

  static List<Path> takePaths(String flag, List<CliArgument> arguments) {
    return take(flag, arguments).stream().map(Path::of).toList();
  }

  /** Removes a command's own switch from the arguments, and says whether it was there. */
  static boolean takeSwitch(String flag, List<CliArgument> arguments) {
    return arguments.removeIf(argument -> argument.name.equals(flag) && argument.value == null);
  }
}
