package dev.jtablegen.cli;

import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.driver.Driver;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entry point of {@code jtblgen}: all that touches the process itself. */
public final class Main {
  private final Console console =
      new Console(
          System.in,
          new FileOutputStream(FileDescriptor.out),
          System.err,
          FileSystems.getDefault(),
          cache());
  private final Command command = new Command(console);

  private Main() {}

  /** Exits with 0, or with 1 after any error. */
  public static void main(String[] args) {
    System.exit(new Main().run(List.of(args)));
  }

  /** The launcher names the folder. */
  private static @Nullable ClassCache cache() {
    String folder = System.getProperty("jtablegen.classCache", "");
    return folder.isEmpty() ? null : new ClassCache(Path.of(folder));
  }

  private int run(List<String> words) {
    // What a description or a backend prints must not end up in the generated text.
    System.setOut(System.err);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, e) -> abort(Driver.explain(thread.getName(), e)));
    Thread onSignal = new Thread(() -> abort(CliProblem.INTERRUPTED.at(Location.NOWHERE)));
    Runtime.getRuntime().addShutdownHook(onSignal);
    int status = command.run(words);
    Runtime.getRuntime().removeShutdownHook(onSignal);
    return status;
  }

  private synchronized void abort(Diagnostic reason) {
    try {
      command.abandon();
      console.show(reason);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
