package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Files with more statements than the reader may be ahead of the evaluator. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LongInputTest {
  private static final int DEFS = 5000;

  @TempDir Path folder;

  @BeforeEach
  void writeIncludes() throws IOException {
    for (String name : new String[] {"A", "B"}) {
      Files.writeString(
          folder.resolve(name + ".td"),
          IntStream.range(0, DEFS).mapToObj(i -> "def " + name + i + ";\n").collect(joining()));
    }
  }

  private Jtblgen run(String last, Object... flags) {
    Object[] arguments = Stream.concat(Stream.of("-I", folder), Stream.of(flags)).toArray();
    return Jtblgen.withInput("include \"A.td\" include \"B.td\" " + last, arguments);
  }

  @Test
  void everyStatementIsEvaluated() {
    assertThat(run("def Last;").out().lines().filter(line -> line.startsWith("def ")).count())
        .isEqualTo(2 * DEFS + 1);
  }

  @Test
  void aBackendThatReadsTheStatementsGetsThemAll() {
    assertThat(run("def Last;", "-gen-td").out()).contains("def Last;");
  }

  @Test
  void aLateSyntaxErrorIsFound() {
    assertThat(run("def ) ;").tags()).containsExactly("syntax");
  }

  @Test
  void givingUpEarlyLeavesNoReaderWaiting() {
    assertThat(run("def Last;", "-max-records=10").tags()).containsExactly("size-limit");
  }
}
