package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ResponseFilesTest {
  @TempDir Path folder;

  @Test
  void wordsMayBeQuotedEscapedOrInAnotherFile() throws IOException {
    Files.writeString(
        folder.resolve("it's café.td"), "#ifdef A\n#ifdef B\ndef X;\n#endif\n#endif\n");
    Path inner = Files.writeString(folder.resolve("inner file"), "-D 'B'");
    Path outer =
        Files.writeString(
            folder.resolve("outer"),
            "\uFEFF-DA\r\n\"@" + inner + "\"\r\n\r\n" + folder + "/it\\'s\\ café.td");
    Jtblgen run = Jtblgen.run("@" + outer);
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("def X {");
  }

  @Test
  void aFaultyFileIsAnErrorThatSaysWhy() throws IOException {
    Path file = folder.resolve("flags");
    Files.writeString(file, "@" + file);
    assertThat(Jtblgen.run("@" + file).err()).contains("does one name itself?");
    Files.writeString(file, "\"-DA");
    assertThat(Jtblgen.run("@" + file).err()).contains("a quote is not closed");
    Files.writeString(file, "-DA", UTF_16);
    assertThat(Jtblgen.run("@" + file).err()).contains("it is not UTF-8");
  }

  @Test
  void aWordThatNamesNoFileIsLeftAsItIs() {
    assertThat(Jtblgen.run("@absent.td").err()).contains("cannot read '@absent.td'");
  }
}
