package com.example.riscv.compiler;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVFeatures.Feature;
import com.example.riscv.emulator.Emulator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiled programs print what the interpreter computes, whatever extensions there are. */
final class RandomProgramsTest {
  private static final int PROGRAMS = 1000;
  private static final int IN_ONE_FILE = 100;
  private static final int MEMORY = 1 << 20;

  private static final List<String> EXPECTED =
      programs(0, PROGRAMS).stream()
          .map(main -> "%016x".formatted(new Interpreter().call(main)))
          .toList();

  private interface Machine {
    String outputOf(byte[] file) throws Exception;
  }

  @ParameterizedTest
  @ValueSource(strings = {"-m,-c", "+m,+c"})
  void onTheEmulator(String extensions) throws Exception {
    var features = RiscVFeatures.parse(extensions);
    check(
        features,
        file -> {
          var emulator = new Emulator(MEMORY, features);
          emulator.memory().put(Elf.BASE, file);
          assertThat(emulator.call(Elf.BASE + Elf.CODE)).isEqualTo(0);
          return emulator.output();
        });
  }

  @Tag("external")
  @ParameterizedTest
  @ValueSource(strings = {"-m,-c", "+m,-c", "-m,+c", "+m,+c"})
  void underQemu(String extensions, @TempDir Path folder) throws Exception {
    var features = RiscVFeatures.parse(extensions);
    String cpu = "rv64,m=%s,c=%s".formatted(features.has(Feature.M), features.has(Feature.C));
    Path program = folder.resolve("program");
    Path output = folder.resolve("output");
    check(
        features,
        file -> {
          Files.write(program, file).toFile().setExecutable(true);
          Process qemu =
              new ProcessBuilder("qemu-riscv64", "-cpu", cpu, program.toString())
                  .redirectErrorStream(true)
                  .redirectOutput(output.toFile())
                  .start();
          try {
            assertThat(qemu.waitFor(1, TimeUnit.MINUTES)).isTrue();
          } finally {
            qemu.destroyForcibly();
          }
          assertWithMessage(Files.readString(output)).that(qemu.exitValue()).isEqualTo(0);
          return Files.readString(output);
        });
  }

  private static void check(RiscVFeatures features, Machine machine) throws Exception {
    for (int first = 0; first < PROGRAMS; first += IN_ONE_FILE) {
      byte[] file = Linux.executable(programs(first, IN_ONE_FILE), features);
      List<String> lines = machine.outputOf(file).lines().toList();
      assertThat(lines).hasSize(IN_ONE_FILE);
      for (int seed = first; seed < first + IN_ONE_FILE; seed++) {
        assertWithMessage("seed %s", seed)
            .that(lines.get(seed - first))
            .isEqualTo(EXPECTED.get(seed));
      }
    }
  }

  private static List<Function> programs(int first, int count) {
    return LongStream.range(first, first + count).mapToObj(RandomProgram::of).toList();
  }
}
