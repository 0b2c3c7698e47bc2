package dev.jtablegen.backend.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps what one job writes. */
public final class MemoryOutput implements Output {
  private final Map<String, ByteArrayOutputStream> opened = new LinkedHashMap<>();

  @Override
  public OutputStream open(String name) {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    opened.put(name, content);
    return content;
  }

  /** What a job wrote as text. */
  public String text() {
    return files().getOrDefault(TEXT, "");
  }

  /** The content of each file by its relative path, in the order written. */
  public Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    opened.forEach((name, content) -> files.put(name, content.toString(UTF_8)));
    return files;
  }
}
