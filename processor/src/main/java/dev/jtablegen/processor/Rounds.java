package dev.jtablegen.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Decides in which of javac's rounds each subject is evaluated for good.
 *
 * <p>An attempt waits if it lacks a name, or used a class that may be from an earlier build:
 * another description or processor may be about to generate either. It is made again in each round
 * that brings new classes, and stands once a round brings none.
 */
final class Rounds {
  private final JavacOptions options;
  private final CompilationWorkspace workspace;
  private final Subjects subjects;
  private final Outputs outputs;
  private final Placeholders placeholders;
  private final JavacReporter reporter;
  private final Freshness freshness;
  private final MissingNames missingNames;
  private final LeftOut leftOut;
  private final Uses uses;
  private final Optional<Relay> relay;
  private final List<Attempt> waiting = new ArrayList<>();
  private final List<Attempt> finished = new ArrayList<>();

  /**
   * @param relay present if this javac works for another compiler
   */
  Rounds(ProcessingEnvironment environment, JavacTask javac, Uses uses, Optional<Relay> relay) {
    Trees trees = Trees.instance(javac);
    this.options = JavacOptions.read(environment.getOptions());
    this.relay = relay;
    this.uses = uses;
    this.workspace = new CompilationWorkspace(environment, trees);
    this.freshness =
        new Freshness(environment, javac, uses, workspace, options, relay.map(Relay::host));
    this.leftOut = new LeftOut(workspace, uses);
    this.subjects = new Subjects(environment.getElementUtils(), workspace);
    this.outputs = new Outputs(environment.getFiler(), javac, workspace, uses);
    this.placeholders = new Placeholders(environment.getFiler());
    this.reporter = new JavacReporter(environment.getMessager(), trees, workspace);
    this.missingNames = new MissingNames(environment.getElementUtils(), trees);
  }

  void process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (round.processingOver()) {
      // An error ends the rounds, so reporting comes last.
      placeholders.removeAll();
      if (relay.isPresent() && round.errorRaised()) {
        // The relay runs javac again, without the file that stopped it.
        return;
      }
      relay.ifPresent(other -> finished.replaceAll(attempt -> other.take(attempt, uses)));
      for (Attempt attempt : finished) {
        reporter.report(attempt, error -> relay.isEmpty() && missingNames.isReportedByJavac(error));
      }
      freshness.record(finished, round.errorRaised());
      return;
    }
    Set<TypeElement> roots = new HashSet<>(ElementFilter.typesIn(round.getRootElements()));
    roots.removeIf(placeholders::contains);
    boolean isQuiet = roots.isEmpty();
    workspace.startRound(roots);
    if (!isQuiet) {
      waiting.replaceAll(earlier -> attempt(earlier.subject()));
    }
    for (Subject description : subjects.collect(annotations, round)) {
      waiting.add(attempt(description));
    }
    attemptLeftOut();
    boolean hasProgressed = finishReady(isQuiet);
    if (finished.stream().noneMatch(Attempt::hasFailed)) {
      for (Subject annotatedTypes : subjects.takeLoose(this::isUsedByWaiting)) {
        waiting.add(attempt(annotatedTypes));
        hasProgressed = true;
      }
      finishReady(false);
    }
    if (isQuiet && !hasProgressed) {
      finish(List.copyOf(waiting));
    }
    if (!waiting.isEmpty()) {
      placeholders.askForAnotherRound(waiting.get(0).subject().packageName());
    } else {
      standInForFailures();
    }
  }

  /** Follows outputs before they are written, so that whatever uses the last of a chain waits. */
  private void attemptLeftOut() {
    List<Subject> revived;
    do {
      Set<String> changed = new HashSet<>(workspace.rootClasses());
      waiting.forEach(attempt -> changed.addAll(attempt.generatedClasses()));
      revived = leftOut.reviveUsersOf(changed);
      revived.forEach(subject -> waiting.add(attempt(subject)));
    } while (!revived.isEmpty());
  }

  private Attempt attempt(Subject subject) {
    leftOut.addSourcesUsedBy(subject);
    JavaSource source = new JavaSource(subject, workspace, options.timeout());
    Optional<String> missing =
        subject.annotation() == null && leftOut.wasRevived(subject)
            ? Optional.of(subject.mainClass())
            : subjects.missingFrom(subject);
    if (missing.isPresent()) {
      Diagnostic error = ProcessorProblem.PARTIAL_COMPILATION.at(Location.NOWHERE, missing.get());
      return new Attempt(subject, source, List.of(error), List.of());
    }
    Attempt attempt = Attempt.make(subject, source, options.settings());
    return outputs.writeBindings(attempt);
  }

  private boolean isUsedByWaiting(JavaFile file) {
    return waiting.stream().anyMatch(attempt -> attempt.source().sourceFiles().contains(file));
  }

  private boolean finishReady(boolean isQuiet) {
    List<Attempt> ready = waiting.stream().filter(attempt -> isReady(attempt, isQuiet)).toList();
    finish(ready);
    return !ready.isEmpty();
  }

  private boolean isReady(Attempt attempt, boolean isQuiet) {
    if (attempt.lacksNames()) {
      return false;
    }
    return isQuiet
        ? attempt.usedOutputOf(waiting).isEmpty()
        : attempt.source().program().usedClasses().keySet().stream()
            .noneMatch(workspace::mayBeStale);
  }

  private void finish(List<Attempt> attempts) {
    for (Attempt attempt : attempts) {
      waiting.removeIf(each -> each.source().equals(attempt.source()));
      subjects.claim(attempt.source().annotatedTypes());
      Optional<Diagnostic> circular =
          attempt
              .usedOutputOf(attempts)
              .map(className -> CircularUse.of(className, attempt, workspace))
              .or(() -> CircularUse.suspectedIn(attempt));
      finished.add(
          outputs.write(
              circular.map(error -> attempt.failingWith(List.of(error))).orElse(attempt)));
    }
  }

  private void standInForFailures() {
    Set<String> packages = new HashSet<>();
    for (Attempt attempt : finished) {
      if (attempt.hasFailed()) {
        packages.add(attempt.subject().packageName());
      }
    }
    if (!packages.isEmpty()) {
      missingNames
          .in(workspace.units(), packages)
          .forEach(
              (name, shape) -> {
                // javac has not seen the bindings of this round yet.
                if (!outputs.hasWritten(name)) {
                  placeholders.add(name, shape);
                }
              });
    }
  }
}
