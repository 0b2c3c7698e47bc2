package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.cli.Jtblgen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives {@code examples/backend} to each host. */
class UserBackendTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir static Path backend;
  @TempDir Path folder;

  @BeforeAll
  static void buildBackend() throws IOException {
    Folders.copy("examples/backend/src/main/resources", backend);
    try (Stream<Path> sources =
        Files.list(
            Folders.CHECKOUT.resolve("examples/backend/src/main/java/com/example/backend"))) {
      Stream<String> flags = Stream.of("-proc:none", "-d", backend.toString());
      String[] arguments = Stream.concat(flags, sources.map(Path::toString)).toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
          .isEqualTo(0);
    }
  }

  private Jtblgen commandLine(int timeout) {
    String td =
        """
        class ErrorCode<int n> { int number = n; }
        def DENIED : ErrorCode<1>;
        def TIMEOUT : ErrorCode<%d>;
        """
            .formatted(timeout);
    return Jtblgen.withInput(td, "--class-path", backend, "-gen-error-codes");
  }

  @Test
  void runsOnTheCommandLine() {
    assertThat(commandLine(2).out()).isEqualTo("#define DENIED 1\n#define TIMEOUT 2\n");
    assertThat(commandLine(1).err()).startsWith("<stdin>:3:5: error: 'TIMEOUT' has the number 1");
  }

  private String javac(int timeout) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Codes.java"),
            """
        package app;
        import dev.jtablegen.*;
        @TableGen class Codes implements Description {
          public void describe(Scope td) {
            var code = td.recordClass("ErrorCode", Td.integer("number"));
            td.def("DENIED", code.of(1));
            td.def("TIMEOUT", code.of(%d));
          }
        }
        """
                .formatted(timeout));
    Path user =
        Files.writeString(
            folder.resolve("User.java"),
            "package app; class User { int code = ErrorCodes.TIMEOUT; }");
    String processorPath = CLASS_PATH + File.pathSeparator + backend;
    Path javac = Path.of(System.getProperty("java.home"), "bin", "javac");
    return new Tool(
            folder,
            javac,
            "-J-XX:TieredStopAtLevel=1",
            "-cp",
            CLASS_PATH,
            "-processorpath",
            processorPath,
            "-d",
            "classes" + timeout,
            source,
            user)
        .run()
        .all();
  }

  @Test
  void runsOnTheProcessorPath() throws Exception {
    assertThat(javac(2)).isEmpty();
    assertThat(javac(1)).containsMatch("Codes.java:7: error: .*'TIMEOUT' has the number 1");
  }
}
