package dev.jtablegen.machine.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The small machine that the tests of patterns describe. */
final class Toy {
  private static final String INCLUDE = "include \"llvm/Target/Target.td\"\n";

  /** For the prelude. */
  static final String MACHINE = INCLUDE + read("selection.td") + read("toy.td");

  static final String MACHINE_FOR_LLVM = INCLUDE + read("toy.td");
  static final String PATTERNS = read("toy-patterns.td");

  private Toy() {}

  static String read(String name) {
    try (InputStream in = requireNonNull(Toy.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
