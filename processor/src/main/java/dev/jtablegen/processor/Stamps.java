package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Sums up what is at a path: a file's bytes, the names in a folder, or nothing. Dates will not do,
 * as tools restore old ones and renew those of files that have not changed.
 */
final class Stamps {
  /** Matches nothing. */
  static final String UNKNOWN = "unknown";

  private static final String ABSENT = "absent";

  private final Instant start = Instant.now();
  private final Map<Path, String> known = new HashMap<>();

  boolean matches(Path path, String stamp) {
    return !stamp.equals(UNKNOWN) && stamp.equals(known.computeIfAbsent(path, Stamps::of));
  }

  /** Unknown for a file that was written while javac ran, perhaps after it had been read. */
  String ofRead(Path path) {
    String stamp = of(path);
    Instant written = Instant.ofEpochMilli(path.toFile().lastModified());
    boolean isRecent = written.isAfter(start) && !written.isAfter(Instant.now());
    return isRecent && Files.isRegularFile(path) ? UNKNOWN : stamp;
  }

  static String of(Path path) {
    CRC32 sum = new CRC32();
    try {
      if (Files.isDirectory(path)) {
        try (Stream<Path> entries = Files.list(path)) {
          entries.sorted().forEach(each -> sum.update((each.getFileName() + "/").getBytes(UTF_8)));
        }
        return "folder-" + Long.toHexString(sum.getValue());
      }
      if (!Files.isRegularFile(path)) {
        return Files.exists(path) ? UNKNOWN : ABSENT;
      }
      try (InputStream in = new CheckedInputStream(Files.newInputStream(path), sum)) {
        long size = in.transferTo(OutputStream.nullOutputStream());
        return size + "-" + Long.toHexString(sum.getValue());
      }
    } catch (IOException unreadable) {
      return UNKNOWN;
    }
  }
}
