package dev.jtablegen.gradle;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.tasks.compile.JavaCompile;

/**
 * Fails a compilation whose descriptions read a file that is no input, as the build cache would
 * serve its tables after that file had changed. The processor leaves a link to each file it read.
 */
final class UndeclaredReads implements Action<Task> {
  @Override
  public void execute(Task task) {
    File[] links =
        ((JavaCompile) task)
            .getOptions()
            .getGeneratedSourceOutputDirectory()
            .dir("jtablegen-reads")
            .get()
            .getAsFile()
            .listFiles();
    if (links == null) {
      return;
    }
    Set<Path> declared = new HashSet<>();
    for (File input : task.getInputs().getFiles().getAsFileTree()) {
      declared.add(realPath(input));
    }
    for (File link : links) {
      if (!declared.contains(realPath(link))) {
        throw new GradleException(
            "a description reads "
                + realPath(link)
                + ", which the build cache knows nothing of; add it to jtablegen.inputs");
      }
    }
  }

  private static Path realPath(File file) {
    try {
      return file.toPath().toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
