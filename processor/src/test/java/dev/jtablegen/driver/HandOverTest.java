package dev.jtablegen.driver;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.eval.Limits;
import dev.jtablegen.td.TdReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
final class HandOverTest {
  @Test
  void llvmTblgenSearchesTheWorkingDirectoryWhereWeDo(@TempDir Path folder) throws IOException {
    // Tests run in a folder that has a pom.xml.
    Path tool =
        Files.writeString(folder.resolve("tool"), "#!/bin/sh\n[ -e pom.xml ] || echo \"$@\"\n");
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    Path input = Files.writeString(folder.resolve("Toy.td"), "def A;");
    Driver driver =
        new Driver(
            new Settings(
                List.of(folder, TdReader.WORKING_DIRECTORY),
                List.of(),
                Set.of(),
                Limits.DEFAULT,
                LlvmSettings.naming(tool.toString())));
    MemoryOutput output = new MemoryOutput();
    Request request = Request.text(new LlvmAction("gen-instr-info"), output);
    assertThat(driver.run(Source.td(input), List.of(request), false)).isPresent();
    assertThat(output.text())
        .endsWith("-I %s -I %s %s\n".formatted(folder, Path.of("").toAbsolutePath(), input));
  }
}
