package dev.jtablegen.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.Javac;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.processor.host.Host;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Leaves behind what later builds need in order to know when a subject is to be evaluated again.
 */
final class Freshness {
  private final Uses uses;
  private final CompilationWorkspace workspace;
  private final DroppedOutputs dropped;
  private final JavacOptions options;
  private final Messager messager;
  private final Optional<Path> classes;
  private final Optional<MavenRebuilds> maven;
  private final boolean isJavac;
  private final Set<String> compiled = new HashSet<>();
  private List<Attempt> attempts = List.of();

  Freshness(
      ProcessingEnvironment environment,
      JavacTask javac,
      Uses uses,
      CompilationWorkspace workspace,
      JavacOptions options,
      Optional<Host> otherHost) {
    this.uses = uses;
    this.workspace = workspace;
    this.options = options;
    this.messager = environment.getMessager();
    this.classes = OutputFolders.of(environment.getFiler(), StandardLocation.CLASS_OUTPUT);
    this.isJavac = otherHost.isEmpty();
    Optional<Path> touchable =
        classes.filter(unused -> otherHost.filter(Host::ownsClassFiles).isEmpty());
    this.maven = touchable.flatMap(MavenRebuilds::of);
    this.dropped = new DroppedOutputs(uses, workspace, Trees.instance(javac), touchable);
    Javac.afterAnalysis(javac, dropped::reportUsesIn);
    Javac.after(
        javac, TaskEvent.Kind.GENERATE, event -> compiled.add(event.getTypeElement().toString()));
    Javac.after(javac, TaskEvent.Kind.COMPILATION, event -> finish());
  }

  /** Without the list of uses, nothing says whether an edit concerns a subject that is left out. */
  static void requireAllSubjects(ProcessingEnvironment javac, Set<String> beingCompiled) {
    Predicate<String> expands =
        name ->
            javac.getElementUtils().getAllTypeElements(name.replace('$', '.')).stream()
                .anyMatch(TableGenProcessor::isOurs);
    for (Path classes :
        OutputFolders.of(javac.getFiler(), StandardLocation.CLASS_OUTPUT).stream().toList()) {
      for (String name : OutputFolders.annotatedClasses(classes, expands)) {
        if (!beingCompiled.contains(ClassNames.topLevel(name))) {
          throw ProcessorProblem.USES_LOST.refuse(Uses.FILE, name);
        }
      }
    }
  }

  void record(List<Attempt> finished, boolean hasErrors) {
    attempts = finished;
    uses.forgetCompiled(workspace.rootClasses());
    for (Attempt attempt : finished) {
      Set<Path> files = new HashSet<>(attempt.source().filesRead());
      // A resource that was missing would be copied here.
      for (String resource : attempt.source().program().missingResources()) {
        classes.ifPresent(folder -> files.add(new File(folder.toFile(), resource).toPath()));
      }
      if (maven.isPresent() && attempt.source().readsBeyondSources()) {
        files.add(maven.get().pom());
        if (!isJavac) {
          if (!maven.get().isTracked()) {
            warn(attempt.subject().mainFile().name(), "add the goal track-imports");
          }
        } else if (!maven.get().alwaysRebuild(attempt.subject())) {
          warn(attempt.subject().mainFile().name(), "make it writable, or build with 'clean'");
        }
      }
      uses.put(attempt, files);
      // No other compiler says when it has written a class.
      if (!isJavac && !attempt.hasFailed()) {
        uses.settle(attempt.subject().mainClass());
      }
    }
    if (!hasErrors && finished.stream().noneMatch(Attempt::hasFailed)) {
      dropped.remove(finished);
    } else {
      dropped.noteWritten(finished);
    }
    if (GradleRebuilds.isRunning()) {
      uses.resolve("").ifPresent(this::linkForGradle);
    }
    uses.save();
  }

  private void linkForGradle(Path generated) {
    try {
      GradleRebuilds.link(generated, uses.filesRead().toList());
    } catch (IOException noLinks) {
      warn(generated, "name them in the task's inputs");
    }
  }

  private void warn(Object unwritable, String remedy) {
    var warning = ProcessorProblem.CANNOT_TRACK.at(Location.NOWHERE, unwritable, remedy);
    if (options.settings().shows(warning)) {
      messager.printMessage(Diagnostic.Kind.WARNING, JavacReporter.headline(warning));
    }
  }

  /** An error elsewhere can stop javac after a table's source is new and before its class is. */
  private void finish() {
    maven.ifPresent(MavenRebuilds::dateClassesBack);
    for (Attempt attempt : attempts) {
      if (!attempt.hasFailed()
          && attempt.generatedClasses().stream()
              .allMatch(name -> compiled.contains(name) || workspace.isPrecompiled(name))) {
        uses.settle(attempt.subject().mainClass());
      }
    }
    if (!attempts.isEmpty()) {
      uses.save();
    }
  }
}
