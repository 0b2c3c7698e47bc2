package dev.jtablegen.gradle;

import java.util.ResourceBundle;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.ClasspathNormalizer;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;

/** Runs the annotation processor on each source set, with what it may read declared as inputs. */
public class JTableGenPlugin implements Plugin<Project> {
  private static final String VERSION =
      ResourceBundle.getBundle("dev.jtablegen.gradle.release").getString("version");
  private static final String DSL = "dev.jtablegen:jtablegen-dsl:" + VERSION;
  private static final String PROCESSOR = "dev.jtablegen:jtablegen-processor:" + VERSION;

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    JTableGenExtension settings =
        project.getExtensions().create("jtablegen", JTableGenExtension.class);
    project
        .getExtensions()
        .getByType(SourceSetContainer.class)
        .all(sources -> setUp(project, sources, settings));

    Configuration tool =
        project
            .getConfigurations()
            .detachedConfiguration(project.getDependencies().create(PROCESSOR));
    Directory tablegen = project.getLayout().getProjectDirectory().dir("src/main/tablegen");
    project
        .getTasks()
        .withType(TableGenTask.class)
        .configureEach(
            task -> {
              String output = "generated/sources/" + task.getName();
              task.getTool().from(tool);
              task.getIncludePath().from(settings.getIncludePath());
              task.getSources().convention(tablegen);
              task.getOutput().convention(project.getLayout().getBuildDirectory().dir(output));
            });
  }

  private static void setUp(Project project, SourceSet sources, JTableGenExtension settings) {
    project.getDependencies().add(sources.getCompileOnlyConfigurationName(), DSL);
    project.getDependencies().add(sources.getAnnotationProcessorConfigurationName(), PROCESSOR);
    String root = "src/" + sources.getName();
    IncludeArguments includePath =
        new IncludeArguments(project.files(root + "/tablegen"), settings.getIncludePath());
    FileCollection read =
        project.fileTree(root, tree -> tree.include("**/*.td")).plus(settings.getInputs());
    boolean isCached = project.getGradle().getStartParameter().isBuildCacheEnabled();
    project
        .getTasks()
        .named(sources.getCompileJavaTaskName(), JavaCompile.class)
        .configure(
            javac -> {
              javac.getOptions().getCompilerArgumentProviders().add(includePath);
              javac
                  .getInputs()
                  .files(read)
                  .withPropertyName("jtablegen.inputs")
                  .withPathSensitivity(PathSensitivity.RELATIVE);
              // A description runs its libraries, where javac needs only their signatures.
              javac
                  .getInputs()
                  .files(project.provider(javac::getClasspath))
                  .withPropertyName("jtablegen.libraries")
                  .withNormalizer(ClasspathNormalizer.class);
              if (isCached) {
                javac.doLast(new UndeclaredReads());
              }
            });
  }
}
