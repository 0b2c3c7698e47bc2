package dev.jtablegen.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import dev.jtablegen.compiler.Javac;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;

/**
 * Creates the class files of generated sources. Without {@code -d}, javac puts a processor's class
 * files in the working directory, whatever their package. They are moved beside their source, where
 * the earlier build's are, once javac has done with them.
 */
final class ClassFiles {
  private final Filer filer;
  private final Map<Path, Path> moves = new HashMap<>();

  ClassFiles(Filer filer, JavacTask compilation) {
    this.filer = filer;
    Javac.after(compilation, TaskEvent.Kind.COMPILATION, event -> moves.forEach(ClassFiles::move));
  }

  FileObject create(String binaryName, FileObject source) throws IOException {
    FileObject file = filer.createClassFile(binaryName);
    if ("file".equals(file.toUri().getScheme())) {
      Path path = Path.of(file.toUri());
      if (!path.endsWith(binaryName.replace('.', '/') + ".class")) {
        moves.put(path, Path.of(source.toUri()).resolveSibling(path.getFileName()));
      }
    }
    return file;
  }

  private static void move(Path from, Path to) {
    try {
      Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
