package dev.jtablegen.backend.host;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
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

  /**
   * Each part has a thread of its own. One of a pool might take up another part while it waits
   * inside a shared analysis, and so enter that analysis twice.
   */
  @Override
  public void inParallel(List<Consumer<Job>> parts) {
    Executor threads = work -> DeepStack.start("part", work);
    Diagnostics[] reported = new Diagnostics[parts.size()];
    CompletableFuture<?>[] runs = new CompletableFuture<?>[parts.size()];
    for (int i = 0; i < runs.length; i++) {
      Consumer<Job> part = parts.get(i);
      reported[i] = new Diagnostics();
      Job own = new RunningJob(generation, request, output, reported[i]);
      runs[i] = CompletableFuture.runAsync(() -> part.accept(own), threads);
    }
    // No part outlives the job, even if an earlier one fails.
    CompletableFuture.allOf(runs).exceptionally(failure -> null).join();
    for (int i = 0; i < runs.length; i++) {
      reported[i].all().forEach(diagnostics::report);
      try {
        runs[i].join();
      } catch (CompletionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException failure ? failure : e;
      }
    }
  }
}
