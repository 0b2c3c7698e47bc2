package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.driver.StagedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The three standard streams. {@code out} is no {@link PrintStream}, which hides a full disk. */
record Console(InputStream in, OutputStream out, PrintStream err) {
  void print(String text) throws IOException {
    try (StagedFiles files = new StagedFiles(false)) {
      files.stream(Command.STANDARD_OUTPUT, out).write(Output.TEXT, text);
      files.commit();
    }
  }

  void show(Diagnostic diagnostic) {
    show(diagnostic.render());
  }

  /** Writes UTF-8 in any locale, as the source lines in a message were read. */
  void show(String text) {
    err.writeBytes(text.getBytes(UTF_8));
    err.flush();
  }
}
