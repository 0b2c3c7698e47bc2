package dev.jtablegen.backend.host;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import java.util.Map;

/** What one backend is asked to write, and where. */
public record Request(
    Backend backend,
    Language language,
    String javaPackage,
    Map<String, String> options,
    Output output) {

  public Request {
    options = Map.copyOf(options);
  }

  /** Asks for text, with no options. */
  public static Request text(Backend backend, Output output) {
    return new Request(backend, Language.TEXT, "", Map.of(), output);
  }

  /** Asks for Java, with no options. */
  public static Request java(Backend backend, String javaPackage, Output output) {
    return new Request(backend, Language.JAVA, javaPackage, Map.of(), output);
  }
}
