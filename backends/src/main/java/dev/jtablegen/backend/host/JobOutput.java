package dev.jtablegen.backend.host;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.TextOutput;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;

/** Writes a job's text or Java types to its {@link Output}. */
final class JobOutput implements Closeable {

  private final Request request;
  private final Output files;
  private final OutputStream stream;
  private final TextOutput text;
  private final Map<String, Location> origins = new HashMap<>();

  JobOutput(Request request, Output files) throws IOException {
    this.request = request;
    this.files = files;
    this.stream =
        request.language() == Language.TEXT
            ? files.open(Output.TEXT)
            : OutputStream.nullOutputStream();
    this.text = new TextOutput(stream);
  }

  TextOutput text() {
    require(Language.TEXT);
    return text;
  }

  void writeJava(String typeName, String source, Location origin) {
    require(Language.JAVA);
    if (!SourceVersion.isIdentifier(typeName) || SourceVersion.isKeyword(typeName)) {
      throw HostProblem.BAD_JAVA_FILE_NAME.failure(origin, request.backend().action(), typeName);
    }
    // Names that differ only in case are one file on macOS and Windows.
    Location rival = origins.putIfAbsent(typeName.toLowerCase(Locale.ROOT), origin);
    if (rival != null) {
      throw Clashes.between(
              HostProblem.DUPLICATE_JAVA_FILE.at(origin, request.backend().action(), typeName),
              rival)
          .toException();
    }
    String folder =
        request.javaPackage().isEmpty() ? "" : request.javaPackage().replace('.', '/') + "/";
    try (OutputStream file = files.open(folder + typeName + ".java", origin)) {
      file.write(ascii(Output.JAVA_HEADER + source).getBytes(US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Unicode escapes make the source mean the same whatever encoding javac assumes. */
  private static String ascii(String source) {
    if (source.equals(new String(source.getBytes(US_ASCII), US_ASCII))) {
      return source;
    }
    StringBuilder escaped = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x80) {
        escaped.append(c);
      } else {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return escaped.toString();
  }

  private void require(Language language) {
    if (request.language() != language) {
      throw new IllegalStateException(
          "this job writes " + request.language() + ", not " + language);
    }
  }

  @Override
  public void close() throws IOException {
    try (stream) {
      text.flush();
    }
  }
}
