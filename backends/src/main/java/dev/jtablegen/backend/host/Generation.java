package dev.jtablegen.backend.host;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Statement;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs backends on one set of records, from any number of threads, sharing their analyses. */
public final class Generation {
  final String inputFile;
  final RecordSet records;
  final Iterable<Statement> description;
  private final Map<Class<?>, SharedAnalysis> analyses = new HashMap<>();

  /** Takes what each {@link Job} will read. */
  public Generation(String inputFile, RecordSet records, Iterable<Statement> description) {
    this.inputFile = inputFile;
    this.records = records;
    this.description = description;
  }

  /** Runs one backend, and returns what it reported. After an error its output is incomplete. */
  public List<Diagnostic> run(Request request) throws IOException {
    return perform(request, request.output(), true);
  }

  /** Returns what a backend has against llvm-tblgen serving the request. */
  public List<Diagnostic> checkBeforeHandingOn(Request request) throws IOException {
    return perform(request, new MemoryOutput(), false);
  }

  private List<Diagnostic> perform(Request request, Output files, boolean writes)
      throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    try (JobOutput output = new JobOutput(request, files)) {
      Job job = new RunningJob(this, request, output, diagnostics);
      if (writes) {
        request.backend().run(job);
      } else {
        request.backend().checkBeforeHandingOn(job);
      }
    } catch (DiagnosticException e) {
      diagnostics.report(e.diagnostic());
    }
    return diagnostics.all();
  }

  synchronized SharedAnalysis analysis(Class<?> type) {
    return analyses.computeIfAbsent(type, unused -> new SharedAnalysis());
  }
}
