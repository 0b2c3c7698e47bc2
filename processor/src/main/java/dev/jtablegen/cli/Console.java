package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.driver.StagedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams and the files of a run. {@code out} is no {@link PrintStream}, which hides a
 * full disk.
 *
 * @param cache where compiled classes are kept between runs, if anywhere
 */
record Console(
    InputStream in,
    OutputStream out,
    PrintStream err,
    FileSystem files,
    @Nullable ClassCache cache) {
  /** The path that a word of the command line names. */
  Path path(String word) {
    try {
      return files.getPath(word);
    } catch (InvalidPathException e) {
      throw CliProblem.BAD_PATH.refuse(word, e.getReason());
    }
  }

  void print(String text) throws IOException {
    try (StagedFiles staged = new StagedFiles(false)) {
      staged.stream(Command.STANDARD_OUTPUT, out).write(Output.TEXT, text);
      staged.commit();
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
