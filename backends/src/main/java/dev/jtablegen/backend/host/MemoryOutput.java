package dev.jtablegen.backend.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Location;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps what one job writes. */
public final class MemoryOutput implements Output {
  private final Map<String, ByteArrayOutputStream> opened = new LinkedHashMap<>();
  private final Map<String, Location> origins = new HashMap<>();
  private final String textFileName;

  public MemoryOutput() {
    this("");
  }

  /** Takes the name of the file that the text will become. */
  public MemoryOutput(String textFileName) {
    this.textFileName = textFileName;
  }

  @Override
  public String textFileName() {
    return textFileName;
  }

  @Override
  public OutputStream open(String name, Location origin) {
    origins.put(name, origin);
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    opened.put(name, content);
    return content;
  }

  /** What a job wrote as text. */
  public String text() {
    return files().getOrDefault(TEXT, "");
  }

  /** The record that asked for one of the {@link #files}, if any did. */
  public Location originOf(String name) {
    return origins.getOrDefault(name, Location.NOWHERE);
  }

  /** The content of each file by its relative path, in the order written. */
  public Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    opened.forEach((name, content) -> files.put(name, content.toString(UTF_8)));
    return files;
  }
}
