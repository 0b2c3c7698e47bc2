package dev.jtablegen.driver;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * The new content of a regular file, kept beside it so that one rename replaces it.
 *
 * @param path as the user spelt it
 */
record StagedFile(Path path, Location origin, Path target, Path temporary) {
  private static final int MAX_LINKS = 40;

  static StagedFile of(Path path, Location origin) {
    try {
      Path target = locate(path.toAbsolutePath());
      return new StagedFile(path, origin, target, TemporaryFolder.newName(folderOf(target)));
    } catch (IOException e) {
      throw NamedStream.failure(path.toString(), e);
    }
  }

  /** Follows links, even to a file that does not exist yet, and makes the file's folder. */
  private static Path locate(Path path) throws IOException {
    Path file = path;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(path.toString(), null, "too many symbolic links");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    if (Files.isDirectory(file)) {
      throw new FileSystemException(path.toString(), null, "it is a folder");
    }
    Path folder = folderOf(file);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return folder.toRealPath().resolve(file.getFileName());
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
  }

  OutputStream open() {
    try {
      return new NamedStream(path.toString(), Files.newOutputStream(temporary, CREATE_NEW), false);
    } catch (IOException e) {
      throw NamedStream.failure(path.toString(), e);
    }
  }

  byte[] content() throws IOException {
    return Files.readAllBytes(temporary);
  }

  boolean hasSameContent(StagedFile other) {
    return matches(other.temporary);
  }

  void commit(boolean onlyIfChanged) {
    if (onlyIfChanged && Files.isReadable(target) && matches(target)) {
      return;
    }
    try {
      Files.move(temporary, target, ATOMIC_MOVE);
    } catch (IOException e) {
      throw NamedStream.failure(path.toString(), e);
    }
  }

  private boolean matches(Path file) {
    try {
      return Files.mismatch(temporary, file) < 0;
    } catch (IOException e) {
      throw NamedStream.failure(path.toString(), e);
    }
  }

  void discard() {
    try {
      Files.deleteIfExists(temporary);
    } catch (IOException e) {
      // A temporary file that is left is no reason to fail a run.
    }
  }
}
