package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Generation;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a backend on the text of {@code test.td}, which must itself evaluate without error. */
public final class BackendTester {
  private static final String FILE = "test.td";

  private final Backend backend;
  private final Map<String, String> options = new HashMap<>();
  private final List<Path> includePath = new ArrayList<>();

  private BackendTester(Backend backend) {
    this.backend = backend;
  }

  public static BackendTester of(Backend backend) {
    return new BackendTester(backend);
  }

  public static RecordSet records(String td) {
    return evaluate(td, List.of()).records();
  }

  public BackendTester option(String name, String value) {
    options.put(name, value);
    return this;
  }

  public BackendTester includePath(Path folder) {
    includePath.add(folder);
    return this;
  }

  /** The text that the backend writes; it must report no error. */
  public String text(String td) {
    MemoryOutput output = new MemoryOutput();
    assertNoErrors(run(td, Language.TEXT, "", output));
    return output.text();
  }

  /** The Java that the backend writes, by relative path; it must report no error. */
  public Map<String, String> java(String javaPackage, String td) {
    MemoryOutput output = new MemoryOutput();
    assertNoErrors(run(td, Language.JAVA, javaPackage, output));
    return output.files();
  }

  /** What the backend reports when asked for text. */
  public List<Diagnostic> diagnostics(String td) {
    return diagnostics(Language.TEXT, td);
  }

  public List<Diagnostic> diagnostics(Language language, String td) {
    return run(td, language, "test", new MemoryOutput());
  }

  private List<Diagnostic> run(
      String td, Language language, String javaPackage, MemoryOutput output) {
    Evaluated input = evaluate(td, includePath);
    try {
      return new Generation(FILE, input.records(), input.statements())
          .run(new Request(backend, language, javaPackage, options, output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record Evaluated(RecordSet records, Iterable<Statement> statements) {}

  private static Evaluated evaluate(String td, List<Path> includePath) {
    Diagnostics diagnostics = new Diagnostics();
    Iterable<Statement> statements =
        new TdReader(includePath, List.of(), diagnostics).read(FILE, td.getBytes(UTF_8));
    Evaluator evaluator = new Evaluator(diagnostics);
    evaluator.keepHistory();
    statements.forEach(evaluator::execute);
    assertNoErrors(diagnostics.all());
    return new Evaluated(evaluator.records(), statements);
  }

  private static void assertNoErrors(List<Diagnostic> diagnostics) {
    assertThat(
            diagnostics.stream()
                .filter(d -> d.severity() == Severity.ERROR)
                .map(Diagnostic::render)
                .toList())
        .isEmpty();
  }
}
