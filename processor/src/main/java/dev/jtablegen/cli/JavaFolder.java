package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.driver.StagedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Where one action writes Java. It keeps a list of its files beside them, so that its next run can
 * remove those that the description no longer calls for, and leave those of other actions alone.
 */
final class JavaFolder implements Output {
  private static final String LIST_PREFIX = ".jtblgen-";
  private static final String LIST_SUFFIX = ".outputs";

  private final Output root;
  private final Path folder;
  private final Path list;
  private final Set<String> written = new TreeSet<>();
  private List<String> earlier = List.of();

  JavaFolder(Path sourceRoot, String input, Action action, StagedFiles files) {
    Map<String, String> options = new TreeMap<>(action.options());
    options.keySet().retainAll(action.backend().options());
    String identity = Path.of(input).getFileName() + " " + action.backend().action() + options;
    this.root = files.directory(sourceRoot);
    this.folder = sourceRoot.resolve(action.javaPackage().replace('.', '/'));
    this.list =
        folder.resolve(LIST_PREFIX + HexFormat.of().toHexDigits(identity.hashCode()) + LIST_SUFFIX);
  }

  @Override
  public OutputStream open(String name, Location origin) throws IOException {
    written.add(name.substring(name.lastIndexOf('/') + 1));
    return root.open(name, origin);
  }

  /** Comes after the action has run. */
  void stageList(StagedFiles files) throws IOException {
    earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
    if (!written.isEmpty() || !earlier.isEmpty()) {
      try (OutputStream out = files.file(list).open(TEXT)) {
        out.write(String.join("\n", written).getBytes(UTF_8));
      }
    }
  }

  /** Comes after the outputs and the lists of all actions are in place. */
  void removeStale() throws IOException {
    if (written.containsAll(earlier)) {
      return;
    }
    Set<String> stale = new HashSet<>(earlier);
    try (DirectoryStream<Path> lists =
        Files.newDirectoryStream(folder, LIST_PREFIX + "*" + LIST_SUFFIX)) {
      for (Path each : lists) {
        Files.readAllLines(each).forEach(stale::remove);
      }
    }
    try (DirectoryStream<Path> sources = Files.newDirectoryStream(folder, "*.java")) {
      for (Path source : sources) {
        if (stale.contains(source.getFileName().toString()) && isGenerated(source)) {
          Files.delete(source);
        }
      }
    }
  }

  private static boolean isGenerated(Path source) throws IOException {
    byte[] header = JAVA_HEADER.getBytes(UTF_8);
    try (InputStream in = Files.newInputStream(source)) {
      return Arrays.equals(in.readNBytes(header.length), header);
    }
  }
}
