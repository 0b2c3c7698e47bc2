package dev.jtablegen.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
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
final class ClassFiles implements TaskListener {
  private final Filer filer;
  private final Map<Path, Path> moves = new HashMap<>();

  ClassFiles(Filer filer, JavacTask compilation) {
    this.filer = filer;
    compilation.addTaskListener(this);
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

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.COMPILATION) {
      for (Map.Entry<Path, Path> move : moves.entrySet()) {
        try {
          Files.move(move.getKey(), move.getValue(), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }
}
