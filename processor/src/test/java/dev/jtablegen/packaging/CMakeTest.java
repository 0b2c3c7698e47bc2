package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("external")
@ExtendWith(Release.Shared.class)
class CMakeTest {
  private final String llvm = Objects.requireNonNull(System.getenv("LLVM_PREFIX"), "LLVM_PREFIX");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"Ninja", "Unix Makefiles"})
  void ourFunctionGeneratesInOneRunAndFollowsIncludes(String generator, Release release)
      throws Exception {
    Path project = Folders.copy("examples/cmake", folder.resolve("my project"));
    release
        .tool(
            project,
            "cmake",
            "-B",
            "build",
            "-G",
            generator,
            "-DCMAKE_PREFIX_PATH=" + release.home() + ";" + llvm)
        .succeed();
    checkBuilds(release, project, "Running jtblgen");
    assertThat(Files.readString(project.resolve("build/Opcodes.json"))).contains("LSUB");
  }

  @Test
  void standsInUnderLlvmsOwnFunction(Release release) throws Exception {
    Path project = Folders.copy("examples/cmake", folder.resolve("project"));
    Files.writeString(
        project.resolve("CMakeLists.txt"),
        """
        cmake_minimum_required(VERSION 3.20)
        project(opcodes CXX)
        list(APPEND CMAKE_MODULE_PATH ${LLVM}/lib/cmake/llvm)
        include(TableGen)
        include_directories(${LLVM}/include ${CMAKE_BINARY_DIR})
        set(LLVM_TARGET_DEFINITIONS Opcodes.td)
        tablegen(LLVM Opcodes.inc -gen-searchable-tables)
        add_executable(lookup lookup.cpp ${TABLEGEN_OUTPUT})
        target_compile_features(lookup PRIVATE cxx_std_17)
        target_compile_definitions(lookup PRIVATE LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING)
        """);
    release
        .tool(
            project,
            "cmake",
            "-B",
            "build",
            "-G",
            "Ninja",
            "-DLLVM=" + llvm,
            "-DLLVM_TABLEGEN_EXE=" + release.home().resolve("bin/jtblgen"))
        .succeed();
    checkBuilds(release, project, "Building Opcodes.inc");
  }

  private static void checkBuilds(Release release, Path project, String generating)
      throws Exception {
    Tool build = release.tool(project, "cmake", "--build", "build");
    Tool lookup = new Tool(project, project.resolve("build/lookup"));
    assertThat(build.succeed().out().lines().filter(line -> line.contains(generating)).toList())
        .hasSize(1);
    assertThat(lookup.succeed().out()).isEqualTo("0x64 is isub\n");
    assertThat(build.succeed().out()).doesNotContain(generating);

    Folders.edit(project.resolve("Arithmetic.td"), "ISUB", "LSUB");
    build.succeed();
    assertThat(lookup.succeed().out()).isEqualTo("0x64 is lsub\n");
  }
}
