package dev.jtablegen.compiler.cache;

import dev.jtablegen.compiler.classes.ClassNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A folder with the last {@link Snapshot} of each program, one to a file.
 *
 * <p>A file is replaced by one rename and checked as it is read, so runs share the folder without
 * locks. Whatever goes wrong with it only costs a compilation.
 *
 * @param maxBytes past this size, the files that were used longest ago are removed
 * @param program what tells the program at hand from others
 */
public record ClassCache(Path folder, long maxBytes, String program) {
  private static final long MAX_BYTES = 256L << 20;
  private static final String SUFFIX = ".classes";

  public ClassCache(Path folder) {
    this(folder, MAX_BYTES, "");
  }

  /** The same cache, for the program that these further facts single out. */
  public ClassCache about(Object... facts) {
    return new ClassCache(folder, maxBytes, program + List.of(facts));
  }

  /** What this build of JTableGen, on this JDK, last stored for the program. */
  public Optional<Snapshot> load() {
    Path file = file();
    try {
      byte[] bytes = Files.readAllBytes(file);
      file.toFile().setLastModified(System.currentTimeMillis());
      return SnapshotFormat.read(key(), bytes);
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  /** Does nothing if the folder cannot be written. */
  public void store(Snapshot snapshot) {
    try {
      // Only its owner can read a temporary file, and this one has the text of the sources.
      Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", SUFFIX);
      try {
        Files.write(draft, SnapshotFormat.write(key(), snapshot));
        Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException unwritable) {
      // The next run compiles what this one did.
    }
    trim();
  }

  /** This also removes, in time, the draft of a run that was killed. */
  private void trim() {
    record Entry(File file, long used) {}

    File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX));
    List<Entry> entries = new ArrayList<>();
    for (File file : files == null ? new File[0] : files) {
      entries.add(new Entry(file, file.lastModified()));
    }
    entries.sort(Comparator.comparingLong(Entry::used).reversed());
    long size = 0;
    for (Entry entry : entries) {
      size += entry.file().length();
      if (size > maxBytes) {
        entry.file().delete();
      }
    }
  }

  private Path file() {
    return folder.resolve(Integer.toHexString(program.hashCode()) + SUFFIX);
  }

  /** Two builds can have one version, so the jar's size and time stand for it. */
  private String key() {
    File jar = ClassNames.originOf(ClassCache.class).toFile();
    return List.of(
            program,
            jar,
            jar.length(),
            jar.lastModified(),
            System.getProperty("java.home"),
            Runtime.version())
        .toString();
  }
}
