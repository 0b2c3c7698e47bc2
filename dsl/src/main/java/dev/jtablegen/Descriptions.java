package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DescriptionRunner;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.td.TdReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Evaluates a description outside javac, so that a test can assert on its records or debug it. */
public final class Descriptions {

  private Descriptions() {}

  /**
   * Returns the records of {@code description}. The imports, include path and macros of its {@link
   * TableGen} annotation apply. What it throws is thrown here.
   *
   * @param includePath directories to search before those of the annotation
   * @throws InvalidDescriptionException if it has errors
   */
  public static RecordSet evaluate(Description description, Path... includePath) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    evaluator.keepHistory();
    TdReader reader = readerFor(description, includePath, diagnostics);
    DescriptionRunner runner =
        new DescriptionRunner(evaluator, reader, diagnostics, CallSite::approximate);
    onLargeStack(() -> runner.run(description));
    if (diagnostics.hasErrors()) {
      throw new InvalidDescriptionException(diagnostics.all());
    }
    return evaluator.records();
  }

  private static TdReader readerFor(
      Description description, Path[] includePath, Diagnostics diagnostics) {
    List<Path> directories = new ArrayList<>(List.of(includePath));
    TableGen settings = description.getClass().getAnnotation(TableGen.class);
    for (String directory : settings == null ? new String[0] : settings.includePath()) {
      directories.add(Path.of(directory));
    }
    directories.add(TdReader.WORKING_DIRECTORY);
    return new TdReader(directories, List.of(), diagnostics);
  }

  private static void onLargeStack(Runnable work) {
    try {
      CompletableFuture.runAsync(work, task -> DeepStack.start("evaluation", task)).join();
    } catch (CompletionException wrapper) {
      if (wrapper.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapper.getCause() instanceof RuntimeException thrown ? thrown : wrapper;
    }
  }
}
