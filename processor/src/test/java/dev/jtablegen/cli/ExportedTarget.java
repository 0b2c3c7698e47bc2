package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A target of the vocabulary, with all the C++ that LLVM 21's tool and ours write for it. */
final class ExportedTarget {
  private static final List<String> OUTPUTS =
      List.of(
          "register-info",
          "subtarget",
          "instr-info",
          "emitter",
          "disassembler",
          "asm-writer",
          "asm-matcher",
          "compress-inst-emitter",
          "callingconv");

  private final Path llvm = Path.of(System.getenv("LLVM_PREFIX"));
  private final Path folder;

  ExportedTarget(Path description, Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    String include = "-I" + llvm.resolve("include");
    Path helpers = folder.resolve("helpers.inc");
    Path exported = folder.resolve("exported.td");
    Jtblgen export =
        Jtblgen.run(
            include, description, "-gen-td", "-o", exported, "-gen-operand-helpers", "-o", helpers);
    assertThat(export.err()).isEmpty();
    for (String output : OUTPUTS) {
      generate(output);
    }
  }

  /** Runs {@code -gen-} and this name, which must not warn, and returns its output. */
  String generate(String output, String... flags) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(flags));
    command.add(0, llvm.resolve("bin/llvm-tblgen").toString());
    command.addAll(
        List.of(
            "-I" + llvm.resolve("include"),
            "exported.td",
            "-gen-" + output,
            "-o",
            output + ".inc"));
    assertWithMessage(output).that(execute(command, List.of())).isEmpty();
    return cpp(output);
  }

  /** The output of {@code -gen-} and this name. */
  String cpp(String output) throws IOException {
    return Files.readString(folder.resolve(output + ".inc"));
  }

  /** Builds {@code machine-code.cpp}, which says what it reads and prints. */
  void compile(String target, int... wordBits) throws IOException, InterruptedException {
    String source = Resources.toString(getClass().getResource("machine-code.cpp"), UTF_8);
    Files.writeString(folder.resolve("main.cpp"), source.replace("@T@", target));
    List<String> command = new ArrayList<>(List.of("c++", "-std=c++17", "-O0", "-fno-rtti"));
    List<String> decoders = new ArrayList<>();
    for (int bits : wordBits) {
      decoders.add("DECODE(" + bits + ")");
      if (bits > Long.SIZE) {
        command.add("-DHAS_LONG_WORDS");
      }
    }
    command.add("-DDECODERS=" + String.join("||", decoders));
    Path lib = llvm.resolve("lib");
    command.addAll(List.of("-isystem" + llvm.resolve("include"), "main.cpp", "-omain"));
    command.addAll(List.of("-L" + lib, "-Wl,-rpath," + lib, "-lLLVM"));
    assertThat(execute(command, List.of())).isEmpty();
  }

  /** That program's answer to each line. */
  List<String> answers(List<String> lines) throws IOException, InterruptedException {
    return execute(List.of(folder.resolve("main").toString()), lines);
  }

  private List<String> execute(List<String> command, List<String> input)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    int status =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(Files.write(folder.resolve("input"), input).toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start()
            .waitFor();
    List<String> printed = Files.readAllLines(output);
    assertWithMessage("%s", printed.subList(Math.max(0, printed.size() - 50), printed.size()))
        .that(status)
        .isEqualTo(0);
    return printed;
  }
}
