package dev.jtablegen.driver;

import dev.jtablegen.backend.host.Clashes;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The outputs of a run, held in temporary files until {@link #commit}. Closing discards whatever
 * was not committed. A failure to write is thrown as a {@link DiagnosticException}.
 */
public final class StagedFiles implements AutoCloseable {
  private final boolean onlyIfChanged;
  private final List<Spool> spools = new ArrayList<>();
  private final List<StagedFile> replacements = new ArrayList<>();
  private final Set<Path> removals = new HashSet<>();
  private final List<String> inputs = new ArrayList<>();
  private boolean closed;

  /** With {@code onlyIfChanged}, a file that already has the right content is left untouched. */
  public StagedFiles(boolean onlyIfChanged) {
    this.onlyIfChanged = onlyIfChanged;
  }

  /** Text for a file. A symbolic link is followed, and a device or a pipe is written to. */
  public Output file(Path path) {
    if (Files.isDirectory(path)) {
      throw DriverProblem.CANNOT_WRITE.refuse(path, "it is a folder");
    }
    boolean isSpecial = Files.exists(path) && !Files.isRegularFile(path);
    return isSpecial || namesOpenStream(path)
        ? spool(path.toString(), () -> Files.newOutputStream(path, StandardOpenOption.APPEND))
        : new TextFile(path);
  }

  private final class TextFile implements Output {
    private final Path path;

    TextFile(Path path) {
      this.path = path;
    }

    @Override
    public OutputStream open(String name, Location origin) throws IOException {
      return replace(name.equals(TEXT) ? path : path.resolveSibling(name), origin);
    }

    @Override
    public String textFileName() {
      return String.valueOf(path.getFileName());
    }
  }

  /**
   * These look like links to a file when the shell redirects them, but that is not ours to replace.
   */
  private static boolean namesOpenStream(Path path) {
    String name = path + "/";
    return name.startsWith("/dev/stdout/")
        || name.startsWith("/dev/stderr/")
        || name.startsWith("/dev/fd/");
  }

  /** Java files under a source root. */
  public Output directory(Path root) {
    return (name, origin) -> replace(root.resolve(name), origin);
  }

  /** Text for a stream, which gets its outputs in the order of these calls and is left open. */
  public Output stream(String title, OutputStream stream) {
    return spool(title, () -> new NamedStream(title, stream, true));
  }

  private synchronized Output spool(String title, Spool.Destination destination) {
    Spool spool = new Spool(title, destination);
    spools.add(spool);
    return (name, origin) -> spool.open();
  }

  private synchronized OutputStream replace(Path path, Location origin) throws IOException {
    if (closed) {
      throw new IOException("the run was abandoned");
    }
    StagedFile replacement = StagedFile.of(path, origin);
    replacements.add(replacement);
    return replacement.open();
  }

  /** Names files that the run has read, which are never replaced or removed under any name. */
  public void protect(String input, Collection<String> dependencies) {
    inputs.add(input);
    inputs.addAll(dependencies);
  }

  /** Has {@link #commit} remove a file, unless it is an input or an output. */
  void remove(Path file) {
    removals.add(file);
  }

  synchronized List<StagedFile> replacements() {
    return List.copyOf(replacements);
  }

  /** Puts every output in its place. */
  public void commit() throws IOException {
    // Whatever can fail comes before the first file is replaced.
    List<StagedFile> distinct = distinctReplacements();
    for (StagedFile replacement : distinct) {
      if (isInput(replacement.target())) {
        throw DriverProblem.OUTPUT_IS_INPUT.refuse(replacement.path());
      }
      removals.remove(replacement.target());
    }
    for (Spool spool : spools) {
      spool.deliver();
    }
    synchronized (this) {
      // First, since on macOS and Windows a name in another case is the same file.
      for (Path file : removals) {
        if (!isInput(file)) {
          Files.deleteIfExists(file);
        }
      }
      for (StagedFile replacement : distinct) {
        replacement.commit(onlyIfChanged);
      }
    }
  }

  private boolean isInput(Path file) throws IOException {
    if (Files.exists(file)) {
      for (String input : inputs) {
        Path read = file.getFileSystem().getPath(input);
        if (Files.exists(read) && Files.isSameFile(file, read)) {
          return true;
        }
      }
    }
    return false;
  }

  private synchronized List<StagedFile> distinctReplacements() {
    Map<String, StagedFile> byTarget = new HashMap<>();
    for (StagedFile replacement : replacements) {
      // Classes whose names differ only in case are one file on macOS and Windows.
      String name = replacement.target().toString();
      StagedFile rival =
          byTarget.put(name.endsWith(".java") ? name.toLowerCase(Locale.ROOT) : name, replacement);
      if (rival != null
          && !(rival.target().equals(replacement.target()) && rival.hasSameContent(replacement))) {
        throw clash(rival, replacement);
      }
    }
    return List.copyOf(byTarget.values());
  }

  /** The error is at the later record, whichever job ran first. */
  private static DiagnosticException clash(StagedFile a, StagedFile b) {
    List<Location> origins = Arrays.asList(a.origin(), b.origin());
    origins.sort(Comparator.comparing(Location::file).thenComparingInt(Location::line));
    return Clashes.between(DriverProblem.OUTPUT_CLASH.at(origins.get(1), b.path()), origins.get(0))
        .toException();
  }

  /** May be called from any thread, as when the process is told to stop. */
  @Override
  public synchronized void close() {
    closed = true;
    for (StagedFile replacement : replacements) {
      replacement.discard();
    }
    for (Spool spool : spools) {
      spool.discard();
    }
  }
}
