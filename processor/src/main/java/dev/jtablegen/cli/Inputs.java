package dev.jtablegen.cli;

import dev.jtablegen.driver.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Tells what sort of input a command names. */
final class Inputs {
  private Inputs() {}

  static Source open(String name, ClassPath classPath, InputStream standardInput) {
    if (name.equals("-")) {
      byte[] content = readAll(standardInput);
      return Source.td(name, reader -> reader.read("<stdin>", content));
    }
    return Source.td(name, reader -> reader.read(Path.of(name)));
  }

  private static byte[] readAll(InputStream in) {
    try {
      return in.readAllBytes();
    } catch (IOException e) {
      throw CliProblem.UNREADABLE_STANDARD_INPUT.refuse(e.getMessage());
    }
  }
}
