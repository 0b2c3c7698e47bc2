package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds and runs C++ against the LLVM in {@code LLVM_PREFIX}, for external tests. */
public final class CppProgram {
  private CppProgram() {}

  public static Path llvmPrefix() {
    return Path.of(requireNonNull(System.getenv("LLVM_PREFIX"), "LLVM_PREFIX is not set"));
  }

  /** What the program prints when it reads {@code input}. */
  public static String run(Path folder, String source, String input)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve("main.cpp"), source);
    Files.writeString(folder.resolve("input"), input);
    Path lib = llvmPrefix().resolve("lib");
    execute(
        folder,
        "c++",
        "-std=c++17",
        "-pedantic-errors",
        "-isystem" + llvmPrefix().resolve("include"),
        "main.cpp",
        "-L" + lib,
        "-Wl,-rpath," + lib,
        "-lLLVM",
        "-omain");
    return execute(folder, folder.resolve("main").toString());
  }

  private static String execute(Path folder, String... command)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    int status =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(folder.resolve("input").toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start()
            .waitFor();
    String printed = Files.readString(output);
    assertWithMessage(printed).that(status).isEqualTo(0);
    return printed;
  }
}
