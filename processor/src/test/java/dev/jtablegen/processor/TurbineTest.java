package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.Description;
import dev.jtablegen.processor.Workbench.Compiler;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor under Bazel's header compiler, which needs JDK 25. */
@Tag("external")
class TurbineTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"warp", "riscv"})
  void headerJarExportsWhatJavacGenerates(String example) throws Exception {
    List<Path> sources = Workbench.example(example);
    Workbench javac = new Workbench(folder.resolve("javac"), Compiler.JAVAC);
    assertThat(javac.compile(sources)).isEmpty();
    assertThat(turbine("example", sources, List.of(), List.of())).isEmpty();
    assertThat(javac.output()).isNotEmpty();
    try (ZipFile headers = new ZipFile(folder.resolve("example.jar").toFile());
        ZipFile generated = new ZipFile(folder.resolve("example.srcjar").toFile())) {
      for (var file : javac.output().entrySet()) {
        assertThat(headers.getEntry(file.getKey().replace(".java", ".class"))).isNotNull();
        ZipEntry source = generated.getEntry(file.getKey());
        assertThat(new String(generated.getInputStream(source).readAllBytes(), UTF_8))
            .isEqualTo(file.getValue());
      }
    }
  }

  @Test
  void mistakeNamesItsLine() throws Exception {
    List<Path> sources =
        new Workbench(folder, Compiler.JAVAC).save(ops("td.def(\"c\", op.of(\"z\", 99));"));
    assertThat(turbine("ops", sources, List.of(), List.of()))
        .containsMatch("Ops.java:8: .*\\[bits-overflow]");
  }

  /** Bazel runs Turbine and then javac, and gives both only the headers of a library. */
  @Test
  void libraryRunsFromThePluginsOwnPath() throws Exception {
    Workbench library = new Workbench(folder.resolve("library"), Compiler.JAVAC);
    List<Path> helper =
        library.save(
            """
            package q; public class Helper {
              public static int code() { return new Object() { int code = 9; }.code; }
            }
            """);
    assertThat(library.compile(helper)).isEmpty();
    assertThat(turbine("helper", helper, List.of(), List.of())).isEmpty();
    Path headers = folder.resolve("helper.jar");

    Workbench user = new Workbench(folder.resolve("user"), Compiler.JAVAC);
    List<Path> sources =
        user.save(
            ops(
                "td.def(\"c\", op.of(\"z\", q.Helper.code())); td.table(\"Loads\", op).columns(CODE4);"),
            main("LoadsTable.rows().get(2).opcode()"));
    assertThat(turbine("user", sources, List.of(headers), List.of(library.classes()))).isEmpty();
    String after = File.pathSeparator + Workbench.LIBRARIES;
    assertThat(
            user.compile(
                sources, "-cp", headers + after, "-processorpath", library.classes() + after))
        .isEmpty();
    assertThat(user.run()).isEqualTo("9");
  }

  /** Writes {@code NAME.jar} and {@code NAME.srcjar}. Returns what Turbine said. */
  private String turbine(String name, List<Path> sources, List<Path> deps, List<Path> pluginDeps)
      throws Exception {
    String jdk = Objects.requireNonNull(System.getenv("JDK25_HOME"), "JDK25_HOME");
    List<Object> command =
        new ArrayList<>(List.of(Path.of(jdk, "bin/java"), "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", Workbench.LIBRARIES, "com.google.turbine.main.Main"));
    command.addAll(List.of("--output", folder.resolve(name + ".jar")));
    command.addAll(List.of("--gensrc_output", folder.resolve(name + ".srcjar")));
    command.addAll(List.of("--javacopts", "--release", "17", "--"));
    command.addAll(List.of("--processors", TableGenProcessor.class.getName(), "--processorpath"));
    command.addAll(List.of(Workbench.LIBRARIES.split(File.pathSeparator)));
    command.addAll(pluginDeps);
    command.addAll(List.of("--classpath", jarOf(Description.class), jarOf(NullMarked.class)));
    command.addAll(deps);
    command.add("--sources");
    command.addAll(sources);
    Process process =
        new ProcessBuilder(command.stream().map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.waitFor() == 0 ? log : "failed: " + log;
  }

  /** Turbine reads no folder of classes. */
  private Path jarOf(Class<?> type) throws Exception {
    Path home = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (!Files.isDirectory(home)) {
      return home;
    }
    Path jar = folder.resolve(type.getSimpleName() + ".jar");
    ToolProvider.findFirst("jar")
        .orElseThrow(IOException::new)
        .run(System.out, System.err, "cf", jar.toString(), "-C", home.toString(), "dev");
    return jar;
  }
}
