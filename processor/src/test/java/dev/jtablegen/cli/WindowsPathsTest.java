package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the command line on a Windows file system in memory, whose working directory is C:\work. */
final class WindowsPathsTest {
  @AutoClose
  private final FileSystem windows =
      Jimfs.newFileSystem(Configuration.windows().toBuilder().setRoots("C:\\", "D:\\").build());

  @BeforeEach
  void writeADescription() throws IOException {
    write("D:\\My Headers\\sub\\A.td", "class A;\r\n");
    write("D:\\B.td", "class B;\r\n");
    write("C:\\work\\near\\C.td", "class C;\r\n");
    write(
        "C:\\src\\Main.td",
        """
        include "sub\\\\A.td"
        include "D:/B.td"
        include "near/C.td"
        def X : A, B, C;
        """);
  }

  @Test
  void driveLettersAndBackslashesWorkInIncludesAndDependencies() throws IOException {
    Jtblgen run =
        Jtblgen.on(
            windows,
            "-ID:\\My Headers",
            "c:\\src\\Main.td",
            "-o",
            "C:\\out\\X.txt",
            "-d",
            "out\\X.d");
    assertThat(run.err()).isEmpty();
    assertThat(read("C:\\out\\X.txt")).contains("def X {");
    assertThat(read("C:\\work\\out\\X.d"))
        .isEqualTo("C:/out/X.txt: D:/B.td D:/My\\ Headers/sub/A.td near/C.td\n");
  }

  @Test
  void anInputIsNotReplacedUnderAnotherSpelling() throws IOException {
    Jtblgen run = Jtblgen.on(windows, "-I", "D:\\My Headers", "C:\\src\\Main.td", "-o", "d:/b.TD");
    assertThat(run.tags()).containsExactly("output-is-input");
    assertThat(read("D:\\B.td")).isEqualTo("class B;\r\n");
  }

  @Test
  void aResponseFileKeepsItsBackslashes() throws IOException {
    write("C:\\work\\flags.rsp", "-I \"D:\\My Headers\"\r\nC:\\src\\Main.td\r\n");
    assertThat(Jtblgen.on(windows, "@flags.rsp").out()).contains("def X {");
  }

  @Test
  void aNameThatWindowsForbidsIsAnError() throws IOException {
    assertThat(Jtblgen.on(windows, "a|b.td").tags()).containsExactly("bad-path");
    write("C:\\work\\Odd.td", "include \"a|b.td\"\n");
    assertThat(Jtblgen.on(windows, "-I.", "Odd.td").tags()).containsExactly("include-not-found");
  }

  private void write(String name, String text) throws IOException {
    Path file = windows.getPath(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private String read(String name) throws IOException {
    return Files.readString(windows.getPath(name));
  }
}
