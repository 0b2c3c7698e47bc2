package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares match tables with llvm-tblgen's. */
@Tag("external")
final class LlvmTableTest {
  private static final Path LLVM = Path.of(System.getenv("LLVM_PREFIX"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void randomRulesGiveTheSameBytes(long seed) throws Exception {
    assertSameBytes(Toy.td(new RandomRules(seed, true).defs(100 + 151 * (int) seed)));
  }

  @Test
  void llvmsOwnRulesGiveTheSameBytes() throws Exception {
    assertSameBytes(Toy.HEADER + "def C : GICombiner<\"CImpl\", [all_combines]>;");
  }

  private void assertSameBytes(String td) throws Exception {
    Path input = Files.writeString(folder.resolve("in.td"), td);
    Path include = LLVM.resolve("include");
    Process llvm =
        new ProcessBuilder(
                LLVM.resolve("bin/llvm-tblgen").toString(),
                "-I",
                include.toString(),
                "-gen-global-isel-combiner",
                "-combiners=C",
                input.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String expected = new String(llvm.getInputStream().readAllBytes(), UTF_8);
    assertThat(llvm.waitFor()).isEqualTo(0);
    assertThat(Toy.tester().includePath(include).text(td)).isEqualTo(expected);
  }
}
