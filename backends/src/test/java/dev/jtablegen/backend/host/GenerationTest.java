package dev.jtablegen.backend.host;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GenerationTest {
  private static final Diagnostic DOUBT =
      new Diagnostic(Severity.WARNING, "doubt", Location.NOWHERE, "hm", List.of());

  private final Generation generation =
      new Generation("test.td", BackendTester.records("def A;"), List.of());
  private final AtomicInteger computed = new AtomicInteger();

  private record Doing(String action, String summary, Consumer<Job> work) implements Backend {
    @Override
    public void run(Job job) {
      work.accept(job);
    }
  }

  private List<String> tags(Consumer<Job> work) throws IOException {
    Request request = Request.java(new Doing("doing", "", work), "p", new MemoryOutput());
    return generation.run(request).stream().map(Diagnostic::tag).toList();
  }

  @Test
  void computesAnAnalysisOnceAndTellsEachJobWhatItReported() throws IOException {
    Consumer<Job> asking =
        job ->
            assertThat(
                    job.shared(
                        Integer.class,
                        own -> {
                          own.diagnostics().report(DOUBT);
                          return computed.incrementAndGet();
                        }))
                .isEqualTo(1);
    assertThat(tags(asking)).containsExactly("doubt");
    assertThat(tags(asking)).containsExactly("doubt");
  }

  @Test
  void partsReportInTheirOrderUpToTheFirstThatFails() throws IOException {
    Semaphore lastIsDone = new Semaphore(0);
    List<Consumer<Job>> parts =
        List.of(
            part -> {
              lastIsDone.acquireUninterruptibly();
              part.diagnostics().report(DOUBT);
            },
            part -> part.records().defs().get(0).getInt("absent"),
            part -> {
              part.diagnostics()
                  .report(new Diagnostic(Severity.ERROR, "late", Location.NOWHERE, "", List.of()));
              lastIsDone.release();
            });
    assertThat(tags(job -> job.inParallel(parts)))
        .containsExactly("doubt", "missing-field")
        .inOrder();
  }

  @Test
  void sharesTheFailureOfAnAnalysis() throws IOException {
    Consumer<Job> asking =
        job ->
            job.shared(
                Integer.class,
                own -> computed.incrementAndGet() + own.records().defs().get(0).getInt("absent"));
    assertThat(tags(asking)).containsExactly("missing-field");
    assertThat(tags(asking)).containsExactly("missing-field");
    assertThat(computed.get()).isEqualTo(1);
  }

  @Test
  void refusesClassesThatWouldBeOneFileOnSomeSystems() throws IOException {
    assertThat(tags(job -> List.of("Ops", "OPS").forEach(name -> job.writeJava(name, ""))))
        .containsExactly("duplicate-java-file");
  }
}
