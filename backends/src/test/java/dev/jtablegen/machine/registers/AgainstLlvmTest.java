package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("external")
final class AgainstLlvmTest {
  private final String llvm =
      Objects.requireNonNull(System.getenv("LLVM_PREFIX"), "set LLVM_PREFIX");

  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, 25);
  }

  /** We read the prelude and llvm-tblgen reads LLVM's headers, so this checks the prelude too. */
  @Test
  void printsWhatLlvmTblgenDoes() throws Exception {
    assertSameCpp(Fixtures.CHIP);
    assertThat(
            BackendTester.of(new RegisterInfoBackend())
                .option("long-string-literals", "false")
                .text(Fixtures.CHIP))
        .isEqualTo(llvmTblgen("-gen-register-info", "-long-string-literals=false"));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void printsWhatLlvmTblgenDoesForIrregularTargets(long seed) throws Exception {
    assertSameCpp(RandomTarget.describe(seed));
  }

  @Test
  void javaAnswersAsMcRegisterInfoDoes() throws Exception {
    Files.writeString(folder.resolve("generated.inc"), Fixtures.INFO.text(Fixtures.CHIP));
    Files.writeString(folder.resolve("dump.cpp"), Fixtures.resource("dump.cpp"));
    String libraries = llvm + "/lib";
    run(
        "c++",
        "-std=c++17",
        "-DTARGET=Chip",
        "-I" + llvm + "/include",
        "dump.cpp",
        "-o",
        "dump",
        "-L" + libraries,
        "-lLLVM",
        "-Wl,-rpath," + libraries);
    GeneratedJava java =
        GeneratedJava.compile(
            folder.resolve("java"),
            Fixtures.javaWith(Fixtures.CHIP, "Dump", Fixtures.resource("Dump.java.txt")));

    String expected = run(folder.resolve("dump").toString());

    assertThat(expected).contains("V4_V5_V6_V7 encoding 260");
    assertThat(java.call("chip.Dump", "text")).isEqualTo(expected);
  }

  private void assertSameCpp(String td) throws Exception {
    Files.writeString(folder.resolve("test.td"), td);
    assertThat(Fixtures.INFO.text(td))
        .isEqualTo(llvmTblgen("-gen-register-info", "-long-string-literals=true"));
    assertThat(Fixtures.BANKS.text(td))
        .isEqualTo(llvmTblgen("-gen-register-bank", "-long-string-literals=true"));
  }

  private String llvmTblgen(String action, String option) throws Exception {
    return run(llvm + "/bin/llvm-tblgen", "-I" + llvm + "/include", "test.td", action, option);
  }

  private String run(String... command) throws IOException, InterruptedException {
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(errors.toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    assertWithMessage(Files.readString(errors)).that(status).isEqualTo(0);
    return output;
  }
}
