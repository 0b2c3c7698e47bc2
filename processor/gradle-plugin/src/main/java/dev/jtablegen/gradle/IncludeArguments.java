package dev.jtablegen.gradle;

import java.io.File;
import java.util.List;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.process.CommandLineArgumentProvider;

/**
 * Gives javac the include path. What is in its folders counts as an input, but not where they are.
 */
final class IncludeArguments implements CommandLineArgumentProvider {
  private final FileCollection own;
  private final FileCollection named;

  IncludeArguments(FileCollection own, FileCollection named) {
    this.own = own;
    this.named = named;
  }

  /** LLVM's include folder has thousands of other files, which cannot matter. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  public FileCollection getFiles() {
    return own.plus(named.getAsFileTree().matching(it -> it.include("**/*.td", "**/*.def")));
  }

  /** The order of the folders decides between files of one name. */
  @Input
  public List<String> getOrder() {
    return named.getFiles().stream().map(File::getName).toList();
  }

  @Override
  public Iterable<String> asArguments() {
    FileCollection folders = own.filter(File::isDirectory).plus(named);
    return folders.isEmpty()
        ? List.of()
        : List.of("-Ajtablegen.includePath=" + folders.getAsPath());
  }
}
