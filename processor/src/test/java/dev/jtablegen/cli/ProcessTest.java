package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The faults that only a process of its own can have. */
@Timeout(120)
class ProcessTest {
  @TempDir Path services;
  @TempDir Path out;

  private Process start(String... flags) throws IOException {
    return prepare(flags).start();
  }

  private ProcessBuilder prepare(String... flags) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(
        List.of("-cp", ScriptedBackend.register(services).toString(), "-scripted", "-say=text"));
    command.addAll(List.of(flags));
    return new ProcessBuilder(command).directory(out.toFile());
  }

  private static String errors(Process process, int status) throws Exception {
    process.getOutputStream().close();
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isEqualTo(status);
    return errors;
  }

  @Test
  void keepsWhatABackendPrintsOutOfTheOutput() throws Exception {
    Process process = start("-then=print");
    assertThat(errors(process, 0)).contains("chatter");
    assertThat(process.inputReader().lines().toList()).containsExactly("text");
  }

  @Test
  void saysWhatToRaiseWhenOutOfMemory() throws Exception {
    assertThat(errors(start("-then=hoard", "-o", "file"), 1))
        .matches("error: .*-Xmx.* \\[out-of-memory]\n");
    assertThat(out.toFile().list()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void addsToTheFileThatStandardOutputIsAppendedTo() throws Exception {
    Path log = Files.writeString(out.resolve("log"), "earlier ");
    errors(prepare("-o", "/dev/stdout").redirectOutput(Redirect.appendTo(log.toFile())).start(), 0);
    assertThat(Files.readString(log)).isEqualTo("earlier text");
  }

  @Test
  void writesNothingIfJavaMisreadsTheWorkingDirectory() throws Exception {
    ProcessBuilder misread = prepare("-o", "file");
    misread.command().add(1, "-Duser.dir=" + out.resolve("caf__"));
    assertThat(errors(misread.start(), 1)).contains("[unreadable-working-directory]");
    assertThat(out.toFile().list()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void refusesAnLlvmTblgenOnThePathThatStartsJtblgen() throws Exception {
    Files.writeString(out.resolve("a.td"), "def A;");
    ProcessBuilder outer = prepare("a.td", "-gen-ctags", "-o", "tags");
    // Without a PATH the second process can start no third.
    String inner = "PATH= exec '" + String.join("' '", outer.command()) + "'";
    Path wrapper = Files.writeString(out.resolve("llvm-tblgen"), "#!/bin/sh\n" + inner + "\n");
    assertThat(wrapper.toFile().setExecutable(true)).isTrue();
    outer.environment().put("PATH", out.toString());
    assertThat(errors(outer.start(), 1)).endsWith("[llvm-tblgen-is-jtblgen]\n");
  }

  @Test
  void failsOnAClosedPipe() throws Exception {
    Process process = start();
    process.getInputStream().close();
    assertThat(errors(process, 1)).matches("error: cannot write standard output: .*\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void cleansUpWhenToldToStop() throws Exception {
    Files.writeString(out.resolve("file"), "earlier");
    Process process = start("-then=hang", "-o", "file");
    process.getOutputStream().close();
    assertThat(process.errorReader().readLine()).isEqualTo("hanging");
    process.toHandle().destroy();
    assertThat(process.errorReader().readLine()).endsWith("[interrupted]");
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(Files.readString(out.resolve("file"))).isEqualTo("earlier");
    assertThat(out.toFile().list()).asList().containsExactly("file");
  }
}
