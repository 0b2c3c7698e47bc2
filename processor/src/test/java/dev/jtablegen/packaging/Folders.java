package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;

/** Makes and edits scratch copies of parts of the checkout. */
final class Folders {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  private static final Set<String> BUILT = Set.of("target", "build", ".git", ".gradle");

  private Folders() {}

  /** Copies a folder of the checkout without what was built in it. */
  static Path copy(String folder, Path copy) throws IOException {
    Path original = CHECKOUT.resolve(folder);
    Files.walkFileTree(
        original,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes)
              throws IOException {
            Path relative = original.relativize(path);
            if (BUILT.contains(path.getFileName().toString())
                && !relative.toString().contains("src/")) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Files.createDirectories(copy.resolve(relative));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path path, BasicFileAttributes attributes)
              throws IOException {
            Files.copy(path, copy.resolve(original.relativize(path)));
            return FileVisitResult.CONTINUE;
          }
        });
    return copy;
  }

  static void edit(Path file, String from, String to) throws IOException {
    String text = Files.readString(file);
    assertThat(text).contains(from);
    Files.writeString(file, text.replace(from, to));
  }
}
