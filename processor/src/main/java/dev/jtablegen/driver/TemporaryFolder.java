package dev.jtablegen.driver;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/** A folder that is deleted, with all that is in it, when it is closed. */
public record TemporaryFolder(Path path) implements AutoCloseable {
  /** Makes one that only its owner can read. */
  public TemporaryFolder() throws IOException {
    this(create(newName(Path.of(System.getProperty("java.io.tmpdir")))));
  }

  private static Path create(Path path) throws IOException {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Files.createDirectory(
            path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
        : Files.createDirectory(path);
  }

  /** What cannot be deleted is left, as it is no reason to fail a run. */
  @Override
  public void close() {
    delete(path.toFile());
  }

  private static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child);
    }
    file.delete();
  }

  /**
   * Names a file that will be made with {@code CREATE_NEW}. {@code Files.createTempFile} would
   * start {@code SecureRandom}, a large part of a short run, and would hide the output from other
   * users.
   */
  static Path newName(Path folder) {
    return folder.resolve(
        ".jtblgen-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }
}
