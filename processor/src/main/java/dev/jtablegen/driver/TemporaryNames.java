package dev.jtablegen.driver;

import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Names files that will be made with {@code CREATE_NEW}. {@code Files.createTempFile} would start
 * {@code SecureRandom}, a large part of a short run, and would hide the output from other users.
 */
final class TemporaryNames {
  private TemporaryNames() {}

  static Path in(Path folder) {
    return folder.resolve(
        ".jtblgen-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }
}
