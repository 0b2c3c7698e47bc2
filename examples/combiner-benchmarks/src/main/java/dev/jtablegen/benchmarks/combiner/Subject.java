package dev.jtablegen.benchmarks.combiner;

import com.example.warp.ImportedRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * AArch64's pre-legalizer rules, from the {@code llvm} folder that the property {@code llvm.source}
 * names.
 */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class Subject {
  ImportedRules rules;
  private Path folder;

  @Setup
  public void importRules() throws Exception {
    Path llvm =
        Path.of(Objects.requireNonNull(System.getProperty("llvm.source"), "set -Dllvm.source"));
    Path target = llvm.resolve("lib/Target/AArch64");
    folder = Files.createTempDirectory("combiner");
    rules =
        new ImportedRules(
            target.resolve("AArch64.td"),
            List.of(llvm.resolve("include"), target),
            "AArch64",
            "AArch64PreLegalizerCombiner",
            folder);
  }

  @TearDown
  public void removeFiles() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
