package dev.jtablegen.gradle;

import java.io.File;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputDirectory;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.process.CommandLineArgumentProvider;
import org.gradle.process.ExecOperations;

/** Runs {@code jtblgen}, for a {@code .td} file that no Java description imports. */
@CacheableTask
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements such methods.
public abstract class TableGenTask extends DefaultTask {
  /** The processor's jar, and any backends of your own. */
  @Classpath
  public abstract ConfigurableFileCollection getTool();

  /** The working directory of the run. */
  @InputDirectory
  @PathSensitive(PathSensitivity.RELATIVE)
  public abstract DirectoryProperty getSources();

  @Internal
  public abstract ConfigurableFileCollection getIncludePath();

  /** The input and an action, without {@code -o} and {@code -I}. */
  @Input
  public abstract ListProperty<String> getArguments();

  /** The name of the file to write in the output folder; none for Java. */
  @Input
  @Optional
  public abstract Property<String> getFileName();

  /** A folder that is this task's alone, as each run empties it. */
  @OutputDirectory
  public abstract DirectoryProperty getOutput();

  @Nested
  protected CommandLineArgumentProvider getHeaders() {
    return new IncludeArguments(getIncludePath().filter(folder -> false), getIncludePath());
  }

  @Inject
  protected abstract ExecOperations getProcesses();

  @Inject
  protected abstract FileSystemOperations getFiles();

  @TaskAction
  public void generate() {
    getFiles().delete(stale -> stale.delete(getOutput()));
    File output = new File(getOutput().get().getAsFile(), getFileName().getOrElse(""));
    getProcesses()
        .javaexec(
            java -> {
              java.setClasspath(getTool());
              java.getMainClass().set("dev.jtablegen.cli.Main");
              java.jvmArgs("-XX:TieredStopAtLevel=1");
              java.setWorkingDir(getSources());
              getIncludePath().forEach(folder -> java.args("-I", folder));
              java.args(getArguments().get());
              java.args("-o", output);
            });
  }
}
