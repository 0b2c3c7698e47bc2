package dev.jtablegen.emit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the files that are packaged with the backends. */
public final class Resources {
  private Resources() {}

  /** The resource of this name in the package of {@code neighbour}. */
  public static String text(Class<?> neighbour, String name) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
