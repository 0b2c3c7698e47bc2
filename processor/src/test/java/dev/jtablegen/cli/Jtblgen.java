package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.cache.ClassCache;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The outcome of running the command line in this JVM. */
public record Jtblgen(int status, String out, String err) {
  private static final Pattern TAG = Pattern.compile("(?m)(?:error|warning): .* \\[([a-z0-9-]+)]$");

  /** Runs it with each argument's {@code toString}. */
  public static Jtblgen run(Object... arguments) {
    return withInput("", arguments);
  }

  public static Jtblgen withInput(String standardInput, Object... arguments) {
    return start(FileSystems.getDefault(), null, standardInput, arguments);
  }

  static Jtblgen on(FileSystem files, Object... arguments) {
    return start(files, null, "", arguments);
  }

  static Jtblgen cached(ClassCache cache, String standardInput, Object... arguments) {
    return start(FileSystems.getDefault(), cache, standardInput, arguments);
  }

  private static Jtblgen start(
      FileSystem files, @Nullable ClassCache cache, String standardInput, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(standardInput.getBytes(UTF_8)),
            out,
            new PrintStream(err),
            files,
            cache);
    int status = new Command(console).run(Stream.of(arguments).map(Object::toString).toList());
    return new Jtblgen(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The tags of the errors and warnings, in order. */
  public List<String> tags() {
    return TAG.matcher(err).results().map(match -> match.group(1)).toList();
  }
}
