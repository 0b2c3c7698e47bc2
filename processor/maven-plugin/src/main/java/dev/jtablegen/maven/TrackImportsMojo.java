package dev.jtablegen.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Makes Maven compile again, and so run the annotation processor again, after a {@code .td} file, a
 * resource or a library changes. Without it the processor has Maven compile in every build.
 */
@Mojo(
    name = "track-imports",
    defaultPhase = LifecyclePhase.GENERATE_SOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class TrackImportsMojo extends AbstractMojo {
  /** The folders outside {@code src/main} from which descriptions import, at any depth. */
  @Parameter private List<File> includePath = List.of();

  @Parameter(defaultValue = "${project.basedir}/src/main", readonly = true)
  private File sources;

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  private List<String> classPath;

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
  private File classes;

  @Parameter(
      defaultValue = "${project.build.directory}/jtablegen-imports/${mojoExecution.executionId}",
      readonly = true)
  private File importList;

  @Override
  public void execute() throws MojoExecutionException {
    Path list = importList.toPath();
    try {
      List<String> imports = describeImports();
      if (!Files.exists(list) || !Files.readAllLines(list).equals(imports)) {
        getLog().info("What descriptions read has changed, so the sources will be compiled again");
        for (Path classFile : find(classes, ".class")) {
          Files.delete(classFile);
        }
        Files.createDirectories(importList.getParentFile().toPath());
        Files.write(list, imports);
      }
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot track the imported files", e);
    }
  }

  private List<String> describeImports() throws IOException {
    List<Path> files = new ArrayList<>(find(new File(sources, "resources"), ""));
    for (File folder : Stream.concat(Stream.of(sources), includePath.stream()).toList()) {
      files.addAll(find(folder, ".td"));
    }
    for (String entry : classPath) {
      File library = new File(entry);
      if (!library.equals(classes)) {
        files.addAll(library.isFile() ? List.of(library.toPath()) : find(library, ""));
      }
    }
    List<String> lines = new ArrayList<>();
    for (Path file : files) {
      lines.add(Files.getLastModifiedTime(file) + " " + Files.size(file) + " " + file);
    }
    return lines;
  }

  private static List<Path> find(File folder, String suffix) throws IOException {
    if (!folder.isDirectory()) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder.toPath(), FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().endsWith(suffix) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }
}
