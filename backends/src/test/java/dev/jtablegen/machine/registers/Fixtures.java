package dev.jtablegen.machine.registers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.generate.registers.RegisterBankBackend;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** What the register tests share. */
final class Fixtures {
  static final BackendTester INFO = BackendTester.of(new RegisterInfoBackend());
  static final BackendTester BANKS = BackendTester.of(new RegisterBankBackend());
  static final String CHIP = resource("/dev/jtablegen/golden/Chip.td");

  private Fixtures() {}

  static String resource(String name) {
    try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The Java for the registers of a description, in the package {@code chip}, and one more class.
   */
  static Map<String, String> javaWith(String td, String className, String source) {
    Map<String, String> sources = new HashMap<>(INFO.java("chip", td));
    sources.put("chip/" + className + ".java", source);
    return sources;
  }
}
