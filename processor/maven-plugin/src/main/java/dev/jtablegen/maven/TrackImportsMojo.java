package dev.jtablegen.maven;

import dev.jtablegen.processor.MavenRebuilds;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/**
 * Spares the compilation that the annotation processor asks of Maven in every build, if no file
 * that a description read has changed. Where it is in doubt it does nothing, which is always safe.
 */
@Mojo(
    name = "track-imports",
    defaultPhase = LifecyclePhase.PROCESS_RESOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class TrackImportsMojo extends AbstractMojo {
  /** By how many milliseconds the compiler plugin lets a source be newer than it should. */
  private static final String TOLERANCE = "lastModGranularityMs";

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  private List<String> classPath;

  @Parameter(defaultValue = "${project.build.directory}", readonly = true)
  private File target;

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
  private File classes;

  @Parameter(defaultValue = "${project.build.testOutputDirectory}", readonly = true)
  private File testClasses;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  @Override
  public void execute() throws MojoExecutionException {
    Path kept = target.toPath().resolve(MavenRebuilds.CONFIGURATION);
    String configuration = configuration();
    try {
      if (!Files.exists(kept) || !Files.readString(kept).equals(configuration)) {
        // Under another class path or include path, the same names may mean other files.
        discardDescriptions();
        Files.createDirectories(kept.resolveSibling(""));
        Files.writeString(kept, configuration);
      } else if (!configuration.contains("SourcesDirectory>")
          && isCurrent("generated-sources/annotations", classes)
          && isCurrent("generated-test-sources/test-annotations", testClasses)) {
        getLog().info("Nothing that descriptions read has changed");
        // Maven 4 loses what putIfAbsent adds.
        Properties properties = project.getProperties();
        String lead = String.valueOf(MavenRebuilds.LEAD_MILLIS);
        properties.setProperty(TOLERANCE, properties.getProperty(TOLERANCE, lead));
      } else if (configuration.contains("<compilerId>")) {
        // Only under javac can the processor itself make a description look edited.
        discardDescriptions();
      }
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot track the files that descriptions read", e);
    }
  }

  private void discardDescriptions() throws IOException {
    MavenRebuilds.discardDescriptions(classes.toPath(), libraries());
    MavenRebuilds.discardDescriptions(testClasses.toPath(), libraries());
  }

  private boolean isCurrent(String generated, File output) throws IOException {
    boolean hasResources = "process-resources".equals(execution.getLifecyclePhase());
    return MavenRebuilds.isCurrent(
        target.toPath().resolve(generated),
        output.toPath(),
        libraries(),
        target.toPath(),
        hasResources ? Optional.of(classes.toPath()) : Optional.empty());
  }

  private String configuration() {
    StringBuilder text = new StringBuilder(classPath + "\n" + project.getDependencies() + "\n");
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    if (compiler != null) {
      text.append(compiler.getConfiguration());
      for (PluginExecution each : compiler.getExecutions()) {
        text.append(each.getConfiguration());
      }
    }
    return text.toString();
  }

  /** Where the annotations of the classes are. */
  private List<Path> libraries() {
    return Stream.concat(classPath.stream(), Stream.of(testClasses.getPath()))
        .map(Path::of)
        .toList();
  }
}
