package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A remote cache can share outputs only if nothing about the machine shows in them. */
class EnvironmentTest {
  private static final Path TARGET =
      Path.of("../backends/src/test/resources/dev/jtablegen/backend/z.td");
  private static final List<String> IN_BOTH_LANGUAGES =
      List.of(
          "register-info",
          "register-bank",
          "searchable-tables",
          "intrinsic-enums",
          "global-isel-combiner");

  @TempDir Path root;

  @Test
  void outputsDoNotDependOnLocaleTimeZoneOrFolder() throws Exception {
    Map<Path, String> plain = outputs("plain", "-Duser.language=en", "-Duser.timezone=UTC");
    assertThat(plain).containsKey(Path.of("p", "ZFeatures.java"));
    // Turkish has its own capital of i, and Egyptian Arabic its own digits.
    assertThat(
            outputs(
                "a b", "-Duser.language=tr", "-Duser.timezone=Asia/Tokyo", "-Dline.separator=\r\n"))
        .isEqualTo(plain);
    assertThat(
            outputs("c", "-Duser.language=ar", "-Duser.country=EG", "-Dfile.encoding=ISO-8859-1"))
        .isEqualTo(plain);
  }

  private Map<Path, String> outputs(String folderName, String... jvmFlags) throws Exception {
    Path folder = Files.createDirectory(root.resolve(folderName));
    Files.writeString(
        folder.resolve("z.td"),
        Files.readString(TARGET)
            + "def : ProcessorModel<\"iIé\", NoSchedModel, [ZF]>; def : ZRow<7, !toupper(\"iIé\")>;");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(jvmFlags));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("z.td", "-combiners=ZCombiner"));
    for (String action :
        List.of(
            "print-records", "dump-json", "gen-td", "gen-intrinsic-impl", "print-availability")) {
      command.addAll(List.of("-" + action, "-o", "out/" + action));
    }
    for (String action : IN_BOTH_LANGUAGES) {
      command.addAll(List.of("-gen-" + action, "-o", "out/" + action));
    }
    for (String action :
        Stream.concat(IN_BOTH_LANGUAGES.stream(), Stream.of("opcodes", "features")).toList()) {
      command.addAll(List.of("-gen-" + action, "-lang=java", "-package=p", "-o", "out"));
    }
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(log).that(process.waitFor()).isEqualTo(0);
    return contents(folder.resolve("out"));
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file), Files.readString(file));
      }
    }
    return contents;
  }
}
