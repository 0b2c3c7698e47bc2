package dev.jtablegen.maven;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.LimitFlags;
import dev.jtablegen.driver.LlvmSettings;
import dev.jtablegen.driver.OutputLedger;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.Source;
import dev.jtablegen.driver.StagedFiles;
import dev.jtablegen.eval.Limits;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import javax.inject.Inject;
import javax.lang.model.SourceVersion;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.sonatype.plexus.build.incremental.BuildContext;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/**
 * Evaluates one input and performs actions on its records. It does so in every build, as a new file
 * on the include path can change the result while no known one does; an output that comes out the
 * same is left untouched, so nothing is recompiled for it.
 */
@Mojo(
    name = "generate",
    defaultPhase = LifecyclePhase.GENERATE_SOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends AbstractMojo {
  /** The {@code .td} file or Java description. */
  @Parameter(required = true)
  private File input;

  /** What to generate. */
  @Parameter(required = true)
  private List<Action> actions;

  /** The package of the generated Java. */
  @Parameter private String javaPackage = "";

  /** Where to look for included files, after the input's own folder. */
  @Parameter private List<File> includePath = List.of();

  /** Preprocessor macros to define. */
  @Parameter private List<String> macros = List.of();

  /** The tags of the warnings to hide. */
  @Parameter private Set<String> suppress = Set.of();

  /** The limits to change, by name, such as {@code max-records}. */
  @Parameter private Map<String, String> limits = Map.of();

  /** The llvm-tblgen that writes C++ for other headers than LLVM 21's, if not the PATH's. */
  @Parameter(property = "jtablegen.llvmTblgen")
  private @Nullable String llvmTblgen;

  /** The source root of the generated Java. */
  @Parameter(
      defaultValue =
          "${project.build.directory}/generated-sources/jtablegen-${mojoExecution.executionId}")
  private File outputDirectory;

  @Parameter(
      defaultValue = "${project.build.directory}/jtablegen/${mojoExecution.executionId}.outputs",
      readonly = true)
  private File outputList;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  /** Eclipse and VS Code see only the files and messages that they are told of. */
  private final BuildContext ide;

  @Inject
  public GenerateMojo(BuildContext ide) {
    this.ide = ide;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    // An IDE asks for the source roots once, and perhaps while the input has a mistake.
    project.addCompileSourceRoot(outputDirectory.getPath());
    try (StagedFiles files = new StagedFiles(true)) {
      Settings settings = settings();
      OutputLedger generated = new OutputLedger(files, input.toPath(), settings);
      List<Request> requests = requests(files, generated);
      Driver driver = new Driver(settings);
      Optional<SortedSet<String>> dependencies = driver.run(source(), requests, true);
      driver.messages().forEach(this::log);
      if (!(ide instanceof DefaultBuildContext)) {
        mark(driver.messages());
      }
      if (dependencies.isEmpty()) {
        throw new MojoFailureException(
            "Nothing was generated from " + input + "; see the errors above");
      }
      files.protect(input.getPath(), dependencies.get());
      List<Path> lists = listsOfThisBuild();
      generated.commit(outputList.toPath(), lists).forEach(this::log);
      lists.add(outputList.toPath());
    } catch (DiagnosticException e) {
      throw new MojoFailureException(e.diagnostic().render());
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot replace the outputs of the last build", e);
    }
    ide.refresh(outputDirectory);
    actions.stream().map(action -> action.file).filter(Objects::nonNull).forEach(ide::refresh);
  }

  /** An IDE shows no log, and VS Code shows marks only on Java and on build files. */
  private void mark(List<Diagnostic> messages) {
    ide.removeMessages(project.getFile());
    for (Diagnostic message : messages) {
      int severity =
          message.severity() == Severity.ERROR
              ? BuildContext.SEVERITY_ERROR
              : BuildContext.SEVERITY_WARNING;
      ide.addMessage(project.getFile(), 1, 1, message.render().stripTrailing(), severity, null);
    }
  }

  /** The lists of outputs of the project's executions so far. */
  @SuppressWarnings("unchecked") // Only this method stores that key.
  private List<Path> listsOfThisBuild() {
    return (List<Path>) getPluginContext().computeIfAbsent("outputLists", key -> new ArrayList<>());
  }

  private Settings settings() {
    List<Path> folders = new ArrayList<>();
    folders.add(input.getAbsoluteFile().getParentFile().toPath());
    includePath.forEach(folder -> folders.add(folder.toPath()));
    folders.add(TdReader.WORKING_DIRECTORY);
    Limits chosen = Limits.DEFAULT;
    for (Map.Entry<String, String> limit : limits.entrySet()) {
      chosen = LimitFlags.set(chosen, limit.getKey(), String.valueOf(limit.getValue()));
    }
    return new Settings(folders, macros, suppress, chosen, LlvmSettings.naming(llvmTblgen));
  }

  private Source source() throws IOException {
    if (!input.getName().endsWith(".java")) {
      return Source.td(input.toPath());
    }
    // Only the dependencies: the project's own classes would be those of an earlier build.
    List<Path> libraries =
        project.getArtifacts().stream().map(artifact -> artifact.getFile().toPath()).toList();
    return JavaInput.open(
        input.toPath(), libraries, Duration.ofSeconds(JavaSource.DEFAULT_SECONDS), null);
  }

  private List<Request> requests(StagedFiles files, OutputLedger generated)
      throws MojoFailureException {
    Backends backends = new Backends(GenerateMojo.class.getClassLoader());
    List<Request> requests = new ArrayList<>();
    for (Action action : actions) {
      Backend backend = backends.require(action.name);
      check(backend, action);
      Map<String, String> options = action.optionValues();
      if (action.file == null) {
        Output folder =
            generated.javaFolder(outputDirectory.toPath(), javaPackage, backend, options);
        requests.add(new Request(backend, Language.JAVA, javaPackage, options, folder));
      } else {
        requests.add(
            new Request(backend, Language.TEXT, "", options, files.file(action.file.toPath())));
      }
    }
    return requests;
  }

  private void check(Backend backend, Action action) throws MojoFailureException {
    boolean isJava = action.file == null;
    if (!backend.languages().contains(isJava ? Language.JAVA : Language.TEXT)) {
      throw new MojoFailureException(
          action.name
              + (isJava
                  ? " writes no Java, so it needs a <file>"
                  : " writes only Java, so it takes no <file>"));
    }
    if (isJava && !SourceVersion.isName(javaPackage)) {
      throw new MojoFailureException(action.name + " needs the name of a package in <javaPackage>");
    }
    for (String option : action.options.keySet()) {
      if (!backend.options().contains(option) && !option.equals(Job.LONG_STRING_LITERALS)) {
        throw new MojoFailureException(action.name + " has no option <" + option + ">");
      }
    }
  }

  private void log(Diagnostic diagnostic) {
    String text = diagnostic.render().stripTrailing();
    switch (diagnostic.severity()) {
      case ERROR -> getLog().error(text);
      case WARNING -> getLog().warn(text);
      case NOTE -> getLog().info(text);
    }
  }
}
