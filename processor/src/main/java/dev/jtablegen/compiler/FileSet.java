package dev.jtablegen.compiler;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Files and folders on disk, which need not exist. Any thread may add to it. */
final class FileSet {
  private final Set<Path> paths = ConcurrentHashMap.newKeySet();

  /**
   * Adds what a path, file, URL, URI or string names, if that is on disk.
   *
   * @param depth the levels of a folder that are walked
   */
  void add(@Nullable Object file, int depth) {
    try {
      Path path = pathOf(file);
      if (path != null && path.getFileSystem().equals(FileSystems.getDefault())) {
        paths.add(path.toString().isEmpty() ? Path.of(".") : path);
        if (depth > 1) {
          addFolders(path, depth);
        }
      }
    } catch (IllegalArgumentException | URISyntaxException noFile) {
      // The call that takes it will say so, in its own way.
    }
  }

  private static @Nullable Path pathOf(@Nullable Object file) throws URISyntaxException {
    if (file instanceof Path path) {
      return path;
    }
    if (file instanceof File other) {
      return other.toPath();
    }
    if (!(file instanceof String || file instanceof URL || file instanceof URI)) {
      return null;
    }
    String name = file.toString();
    if (name.startsWith("jar:file:") || name.startsWith("file:")) {
      // A URL, unlike a URI, may have spaces and be relative.
      URI uri = new URI(name.replaceFirst("^jar:(.*?)(!/.*)?$", "$1").replace(" ", "%20"));
      return uri.isOpaque() ? Path.of(uri.getSchemeSpecificPart()) : Path.of(uri);
    }
    return file instanceof String ? Path.of(name) : null;
  }

  private void addFolders(Path root, int depth) {
    try {
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          depth,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              add(folder, 0);
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Set<Path> paths() {
    return Set.copyOf(paths);
  }
}
