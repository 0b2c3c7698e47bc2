package dev.jtablegen.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.jtablegen.compiler.Subject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * Keeps tables fresh under Maven, which compiles again only when a source is newer than its class.
 * The class of a description that read anything else, a {@code .td} file or a library, is dated
 * before its source.
 */
final class MavenRebuilds implements TaskListener {
  /** What the compiler plugin keeps beside the folder of classes, in its default mode. */
  private static final String MAVEN_STATUS = "maven-status";

  /** Where our plugin's {@code track-imports}, which makes this needless, keeps its lists. */
  private static final String TRACKED_IMPORTS = "jtablegen-imports";

  private final Filer filer;
  private final Map<Path, Path> sourceByClassFile = new HashMap<>();

  MavenRebuilds(Filer filer, JavacTask compilation) {
    this.filer = filer;
    compilation.addTaskListener(this);
  }

  void alwaysRebuild(Subject subject) {
    try {
      URI root = filer.getResource(StandardLocation.CLASS_OUTPUT, "", "any").toUri();
      if (!"file".equals(root.getScheme())) {
        return;
      }
      Path classes = Path.of(root).resolveSibling("");
      if (isMavens(classes) && !Files.isDirectory(classes.resolveSibling(TRACKED_IMPORTS))) {
        Path source = Path.of(subject.mainFile().name());
        String name = source.getFileName().toString().replace(".java", ".class");
        sourceByClassFile.put(
            classes.resolve(subject.packageName().replace('.', '/')).resolve(name), source);
      }
    } catch (IOException | IllegalArgumentException notOneFolder) {
      // Maven gives javac a single folder on disk, so this is some other build.
    }
  }

  private static boolean isMavens(Path classes) {
    return Files.isDirectory(classes.resolveSibling(MAVEN_STATUS))
        || Files.exists(classes.resolve("../../pom.xml").normalize());
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.COMPILATION) {
      sourceByClassFile.forEach(MavenRebuilds::backdate);
    }
  }

  private static void backdate(Path classFile, Path source) {
    try {
      if (Files.exists(classFile)) {
        FileTime written = Files.getLastModifiedTime(source);
        Files.setLastModifiedTime(
            classFile, FileTime.from(written.toInstant().minus(Duration.ofMinutes(1))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
