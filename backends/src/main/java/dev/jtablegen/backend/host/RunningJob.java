package dev.jtablegen.backend.host;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a backend sees of a {@link Request}. */
record RunningJob(Generation generation, Request request, JobOutput output, Diagnostics diagnostics)
    implements Job {

  @Override
  public RecordSet records() {
    return generation.records;
  }

  @Override
  public List<Statement> description() {
    if (!request.backend().readsDescription()) {
      throw new IllegalStateException("no description was kept; see Backend.readsDescription");
    }
    List<Statement> statements = new ArrayList<>();
    generation.description.forEach(statements::add);
    return statements;
  }

  @Override
  public String inputFile() {
    return generation.inputFile;
  }

  @Override
  public Language language() {
    return request.language();
  }

  @Override
  public Optional<String> option(String name) {
    return Optional.ofNullable(request.options().get(name));
  }

  @Override
  public TextOutput text() {
    return output.text();
  }

  @Override
  public String javaPackage() {
    return request.javaPackage();
  }

  @Override
  public void writeJava(String typeName, String source, Location origin) {
    output.writeJava(typeName, source, origin);
  }

  @Override
  public <T> T shared(Class<T> analysis, Function<Job, T> compute) {
    Function<Diagnostics, T> reportingTo =
        own -> compute.apply(new RunningJob(generation, request, output, own));
    return analysis.cast(generation.analysis(analysis).get(reportingTo, diagnostics));
  }
}
