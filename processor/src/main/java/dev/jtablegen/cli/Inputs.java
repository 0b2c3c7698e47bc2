package dev.jtablegen.cli;

import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.driver.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;

/** Tells what sort of input a command names. */
final class Inputs {
  private Inputs() {}

  static Source open(
      String name, CommandLine line, ClassPath classPath, InputStream standardInput) {
    if (name.endsWith(".java")) {
      return JavaInput.open(Path.of(name), classPath.entries(), timeout(line));
    }
    if (name.equals("-")) {
      byte[] content = readAll(standardInput);
      return Source.td(name, reader -> reader.read("<stdin>", content));
    }
    return Source.td(name, reader -> reader.read(Path.of(name)));
  }

  private static Duration timeout(CommandLine line) {
    Duration timeout = JavaSource.DEFAULT_TIMEOUT;
    for (String seconds : line.all(Flag.TIMEOUT)) {
      timeout =
          JavaSource.parseTimeout(seconds)
              .orElseThrow(
                  () ->
                      CliProblem.BAD_FLAG_VALUE.refuse(
                          Flag.TIMEOUT.spelling, "a number of seconds", seconds));
    }
    return timeout;
  }

  private static byte[] readAll(InputStream in) {
    try {
      return in.readAllBytes();
    } catch (IOException e) {
      throw CliProblem.UNREADABLE_STANDARD_INPUT.refuse(String.valueOf(e.getMessage()));
    }
  }
}
