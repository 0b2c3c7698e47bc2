package dev.jtablegen.driver;

import dev.jtablegen.backend.host.Generation;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.llvm.FixedOpcodes;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;

/**
 * One run: evaluates an input once, and runs backends on its records. It prints nothing, and
 * whatever goes wrong ends up in {@link #messages}.
 */
public final class Driver {

  private static final int MAX_ERRORS_SHOWN = 200;

  private Settings settings;
  private volatile HandOver handOver;
  private final Diagnostics diagnostics = new Diagnostics();
  private final List<Phase<?>> phases = new ArrayList<>();

  public Driver(Settings settings) {
    this.settings = settings;
    handOver = new HandOver(settings);
  }

  /**
   * Serves the requests. A {@code .td} file is not evaluated if llvm-tblgen serves them all.
   *
   * @param listsIncludes whether the files that were read are wanted even if no output is a file
   * @return the other files that were read, or nothing if there is an error
   */
  public Optional<SortedSet<String>> run(
      Source source, List<Request> requests, boolean listsIncludes) {
    adjustTo(source);
    boolean isTdFile = HandOver.isTdFile(source.name());
    if (isTdFile
        && handOver.takesAll(requests)
        && (!listsIncludes || HandOver.learnsIncludes(requests))) {
      return serve(requests, Optional.empty(), source.name())
          ? Optional.of(handOver.dependencies())
          : Optional.empty();
    }
    Needs asked = Needs.toServe(requests);
    Needs needs =
        new Needs(
            asked.history(),
            asked.description() || (!isTdFile && HandOver.mayTakeAny(requests)),
            asked.llvmLocations());
    Optional<EvaluatedInput> evaluation = perform("evaluation", () -> evaluateHere(source, needs));
    return evaluation.isPresent() && generate(evaluation.get(), requests)
        ? Optional.of(evaluation.get().dependencies())
        : Optional.empty();
  }

  private void adjustTo(Source source) {
    settings = source.adjust(settings);
    handOver = new HandOver(settings);
  }

  /** Stops any llvm-tblgen that is running. May be called from any thread. */
  public void abandon() {
    handOver.close();
  }

  /** Returns nothing if there is an error. */
  public Optional<EvaluatedInput> evaluate(Source source, Needs needs) {
    adjustTo(source);
    return perform("evaluation", () -> evaluateHere(source, needs));
  }

  /** Does some work with a deep stack, and returns nothing if there is an error. */
  public <T> Optional<T> perform(String name, Callable<T> work) {
    Phase<T> phase = Phase.start(name, work);
    phases.add(phase);
    Optional<T> result = phase.await(diagnostics);
    return diagnostics.hasErrors() ? Optional.empty() : result;
  }

  private EvaluatedInput evaluateHere(Source source, Needs needs) throws IOException {
    TdReader reader = new TdReader(settings.includePath(), settings.macros(), diagnostics);
    reader.limitNesting(settings.limits().get(Limit.NESTING));
    Evaluator evaluator = new Evaluator(diagnostics, settings.limits());
    if (!needs.description() && source.iteratesOnce()) {
      reader.forgetOnceIterated();
    }
    if (needs.history()) {
      evaluator.keepHistory();
    }
    if (needs.llvmLocations()) {
      evaluator.placeInstancesAsLlvmDoes();
    }
    Iterable<Statement> description;
    try {
      description = source.evaluate(reader, evaluator, diagnostics);
    } finally {
      reader.finish();
    }
    SortedSet<String> dependencies = new TreeSet<>(reader.dependencies());
    dependencies.addAll(source.dependencies());
    Optional<File> opcodes = FixedOpcodes.dependencyOf(evaluator.records());
    if (opcodes.isPresent()) {
      dependencies.add(opcodes.get().getPath());
    }
    return new EvaluatedInput(source.name(), evaluator.records(), description, dependencies);
  }

  /**
   * Runs the backends at once, and reports their diagnostics in the order of the requests.
   *
   * @return whether the run is still free of errors, so that its outputs may be used
   */
  public boolean generate(EvaluatedInput evaluation, List<Request> requests) {
    return serve(requests, Optional.of(evaluation), evaluation.inputFile());
  }

  private boolean serve(List<Request> requests, Optional<EvaluatedInput> evaluation, String input) {
    Generation ours =
        evaluation.isEmpty()
            ? null
            : new Generation(input, evaluation.get().records(), evaluation.get().description());
    // A thread each, not a pool: a job that waits for a shared analysis must not idle a core.
    List<Phase<List<Diagnostic>>> jobs = new ArrayList<>();
    for (Request request : requests) {

      boolean isOurs =
          evaluation.isPresent() && !handOver.takes(request, evaluation.get().records());
      jobs.add(
          Phase.start(
              "-" + request.backend().action(),
              () -> {
                if (ours == null) {
                  return handOver.perform(request, input, evaluation);
                }
                if (isOurs) {
                  return ours.run(request);
                }
                List<Diagnostic> found = new ArrayList<>(ours.checkBeforeHandingOn(request));
                if (found.stream().noneMatch(it -> it.severity() == Severity.ERROR)) {
                  found.addAll(handOver.perform(request, input, evaluation));
                }
                return found;
              }));
    }
    phases.addAll(jobs);
    for (Phase<List<Diagnostic>> job : jobs) {
      for (Diagnostic diagnostic : job.await(diagnostics).orElse(List.of())) {
        diagnostics.report(diagnostic);
      }
    }
    handOver.close();
    return !diagnostics.hasErrors();
  }

  /** The settings, with those that the input added. */
  public Settings settings() {
    return settings;
  }

  /** Where a host reports its own diagnostics. */
  public Diagnostics diagnostics() {
    return diagnostics;
  }

  /** What to show the user: all but the suppressed warnings and the tail of a flood of errors. */
  public List<Diagnostic> messages() {
    List<Diagnostic> shown = new ArrayList<>();
    int errors = 0;
    for (Diagnostic diagnostic : diagnostics.all()) {
      boolean isError = diagnostic.severity() == Severity.ERROR;
      errors += isError ? 1 : 0;
      if (isError ? errors <= MAX_ERRORS_SHOWN : settings.shows(diagnostic)) {
        shown.add(diagnostic);
      }
    }
    if (errors > MAX_ERRORS_SHOWN) {
      shown.add(DriverProblem.TOO_MANY_ERRORS.at(Location.NOWHERE, errors - MAX_ERRORS_SHOWN));
    }
    return shown;
  }

  /** A line with the wall time of each phase. */
  public List<String> timings() {
    return phases.stream().map(Phase::timing).toList();
  }

  /** Says what an unexpected {@code failure} of {@code activity} means to the user. */
  public static Diagnostic explain(String activity, Throwable failure) {
    if (failure instanceof DiagnosticException e) {
      return e.diagnostic();
    }
    if (failure instanceof OutOfMemoryError) {
      return DriverProblem.OUT_OF_MEMORY.at(
          Location.NOWHERE, activity, Runtime.getRuntime().maxMemory() >> 20);
    }
    if (failure instanceof StackOverflowError) {
      return DriverProblem.STACK_OVERFLOW.at(Location.NOWHERE, activity);
    }
    String message = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    return DriverProblem.INTERNAL_ERROR.at(
        Location.NOWHERE, activity, failure.getClass().getSimpleName() + message + origin(failure));
  }

  /** The innermost frame outside the JDK, which is what a report of the fault needs. */
  private static String origin(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (!frame.getClassName().startsWith("java.") && !frame.getClassName().startsWith("jdk.")) {
        return " (in " + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return "";
  }
}
