package dev.jtablegen.processor;

import dev.jtablegen.compiler.JavaErrors;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.driver.EvaluatedInput;
import dev.jtablegen.driver.Needs;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.machine.target.Upstream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One evaluation of a subject, with the files that it would generate. Nothing is written or
 * reported yet, as a later round may give it more to compile against.
 */
record Attempt(
    Subject subject, JavaSource source, List<Diagnostic> messages, List<GeneratedFile> files) {

  static Attempt make(Subject subject, JavaSource source, Settings settings) {
    Driver driver = new Driver(settings);
    List<GeneratedFile> files = List.of();
    boolean isExtension = false;
    try {
      Backends backends = new Backends(Attempt.class.getClassLoader());
      Requests requests = new Requests(subject, source, backends, driver.diagnostics());
      Optional<EvaluatedInput> evaluation =
          driver.evaluate(source, Needs.of(requests.candidates()));
      if (evaluation.isPresent()) {
        isExtension = Upstream.isExtendedIn(evaluation.get().records());
        requests.addAll(evaluation.get().records());
        if (!driver.diagnostics().hasErrors()
            && driver.generate(evaluation.get(), requests.all())) {
          files = requests.files();
        }
      }
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      driver.diagnostics().report(Driver.explain("the annotation processor", e));
    }
    List<Diagnostic> messages = new ArrayList<>(driver.messages());
    if (isExtension) {
      messages.removeIf(Upstream::isNoise);
    }
    return new Attempt(subject, source, messages, files);
  }

  boolean hasFailed() {
    return messages.stream().anyMatch(message -> message.severity() == Severity.ERROR);
  }

  /** Whether it failed for want of a name, which a processor may yet generate. */
  boolean lacksNames() {
    return messages.stream().anyMatch(JavaErrors::isUnresolvedName);
  }

  List<GeneratedFile> bindings() {
    return source.bindings().entrySet().stream()
        .map(each -> GeneratedFile.ofClass(each.getKey(), each.getValue()))
        .toList();
  }

  List<GeneratedFile> allFiles() {
    return Stream.concat(bindings().stream(), files.stream()).toList();
  }

  List<String> generatedClasses() {
    return files.stream().flatMap(file -> file.className().stream()).toList();
  }

  /** The first class that this compiled against and that one of the others generates anew. */
  Optional<String> usedOutputOf(List<Attempt> others) {
    return others.stream()
        .flatMap(other -> other.generatedClasses().stream())
        .filter(source.program().usedClasses()::containsKey)
        .findFirst();
  }

  Attempt failingWith(List<Diagnostic> errors) {
    return new Attempt(subject, source, errors, List.of());
  }
}
