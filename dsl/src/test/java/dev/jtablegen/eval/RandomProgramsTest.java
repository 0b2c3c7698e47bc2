package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomProgramsTest {
  /** Set {@code -Dprograms=N} for a longer search. */
  private static final int PROGRAMS = Integer.getInteger("programs", 300);

  @Test
  void damagedProgramsGetErrorsWithAPlace() {
    int refused = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String program = swapWords(RandomProgram.of(seed), new Random(seed));
      Evaluated evaluated = Evaluated.of(program);
      refused += evaluated.errors().isEmpty() ? 0 : 1;
      evaluated
          .errors()
          .forEach(
              error ->
                  assertWithMessage("%s\n%s", program, error)
                      .that(error.render())
                      .startsWith("test.td:"));
    }
    assertThat(refused).isGreaterThan(PROGRAMS / 2);
  }

  /**
   * Replaces some names and numbers with others, which mostly keeps the syntax and not the types.
   */
  private static String swapWords(String program, Random random) {
    String[] pieces = program.split("\\b");
    for (int swaps = 0; swaps < 3; ) {
      int at = random.nextInt(pieces.length);
      String other = random.nextInt(8) == 0 ? "?" : pieces[random.nextInt(pieces.length)];
      if (pieces[at].matches("\\w+") && other.matches("\\w+|\\?")) {
        pieces[at] = other;
        swaps++;
      }
    }
    return String.join("", pieces);
  }

  @Test
  @Tag("external")
  void programsThatLlvmAcceptsPrintTheSame(@TempDir Path folder)
      throws IOException, InterruptedException {
    String llvmTblgen = Path.of(System.getenv("LLVM_PREFIX"), "bin", "llvm-tblgen").toString();
    int compared = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String program = RandomProgram.of(seed);
      Path file = Files.writeString(folder.resolve("test.td"), program);
      Path expected = folder.resolve("expected");
      Process llvm =
          new ProcessBuilder(llvmTblgen, file.toString())
              .redirectOutput(expected.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      // llvm-tblgen never ends on a few programs.
      if (!llvm.waitFor(10, TimeUnit.SECONDS)) {
        llvm.destroyForcibly().waitFor();
      } else if (llvm.exitValue() == 0) {
        Evaluated ours = Evaluated.of(program);
        assertWithMessage("seed %s\n%s", seed, program).that(ours.errors()).isEmpty();
        assertWithMessage("seed %s\n%s", seed, program)
            .that(ours.printed())
            .isEqualTo(Files.readString(expected));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(PROGRAMS / 3);
  }
}
