package dev.jtablegen.machine.patterns;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A backend that only takes the patterns from the model, as a user's would. */
final class PatternsOf implements Backend {
  private final List<SelectionPattern> patterns = new ArrayList<>();

  /** The description must have no error. */
  static List<SelectionPattern> read(String td, Path... includePath) {
    PatternsOf backend = new PatternsOf();
    BackendTester tester = BackendTester.of(backend);
    for (Path folder : includePath) {
      tester.includePath(folder);
    }
    tester.text(td);
    return backend.patterns;
  }

  @Override
  public String action() {
    return "take-patterns";
  }

  @Override
  public String summary() {
    return "Takes the patterns";
  }

  @Override
  public void run(Job job) {
    patterns.addAll(Machine.of(job).patterns().all());
  }
}
