package dev.jtablegen.driver;

import static dev.jtablegen.diagnostics.Location.NOWHERE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files a run may replace, and which of its predecessor's it removes.
 *
 * <p>Each action that writes Java keeps an {@link OutputList} in the package's folder, named after
 * its input and flags. A file is removed only if such a list of this run has it, it is as it was
 * written, and no list of another run has it too.
 */
public final class OutputLedger {
  private static final String LIST_PREFIX = ".jtblgen-";

  private final StagedFiles files;
  private final Path input;
  private final Settings settings;
  private final List<JavaFolder> javaFolders = new ArrayList<>();
  private final List<OutputList> earlier = new ArrayList<>();
  private final Map<Path, OutputList> current = new TreeMap<>();
  private final List<Diagnostic> warnings = new ArrayList<>();

  public OutputLedger(StagedFiles files, Path input, Settings settings) {
    this.files = files;
    this.input = input;
    this.settings = settings;
  }

  /** Where an action writes Java. */
  public Output javaFolder(
      Path sourceRoot, String javaPackage, Backend backend, Map<String, String> options) {
    Map<String, String> own = new TreeMap<>(options);
    own.keySet().retainAll(backend.options());
    JavaFolder folder = new JavaFolder(sourceRoot, javaPackage, backend.action() + own);
    javaFolders.add(folder);
    return folder;
  }

  /** Puts the outputs in place, removes what is no longer one, and returns any warnings. */
  public List<Diagnostic> commit() throws IOException {
    return commit(null, List.of());
  }

  /**
   * As {@link #commit()}, for a step of a build, which stays the same step whatever its input and
   * actions become. It also keeps a list of all its outputs.
   *
   * @param stepList that list, in the folder of those of the other steps
   * @param doneInThisBuild the lists of the steps that have already run
   */
  public List<Diagnostic> commit(@Nullable Path stepList, Collection<Path> doneInThisBuild)
      throws IOException {
    for (JavaFolder folder : javaFolders) {
      folder.stageList();
    }
    if (stepList != null) {
      Path list = OutputList.locate(stepList);
      Map<Path, String> all = checksumsOf(files.replacements());
      for (Path other : doneInThisBuild) {
        if (!other.equals(stepList) && Files.exists(other)) {
          for (Path file : differing(OutputList.read(other), all)) {
            if (!file.toString().endsWith(OutputList.SUFFIX)) {
              throw DriverProblem.OUTPUT_CLASH.refuse(file);
            }
          }
        }
      }
      recall(list);
      stage(list, all);
    }
    removeStale();
    files.commit();
    return warnings;
  }

  private static List<Path> differing(OutputList other, Map<Path, String> written) {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<Path, String> file : other.checksums().entrySet()) {
      if (!written.getOrDefault(file.getKey(), file.getValue()).equals(file.getValue())) {
        files.add(file.getKey());
      }
    }
    return files;
  }

  private static Map<Path, String> checksumsOf(List<StagedFile> replacements) throws IOException {
    Map<Path, String> checksums = new TreeMap<>();
    for (StagedFile each : replacements) {
      checksums.put(OutputList.locate(each.path()), OutputList.checksum(each.content()));
    }
    return checksums;
  }

  private void recall(Path list) throws IOException {
    if (Files.isRegularFile(list)) {
      earlier.add(OutputList.read(list));
      files.remove(list);
    }
  }

  private void stage(Path file, Map<Path, String> checksums) throws IOException {
    OutputList list = new OutputList(file, input.toRealPath(), checksums);
    current.put(file, list);
    if (!checksums.isEmpty()) {
      files.file(file).write(Output.TEXT, list.text());
    }
  }

  private void removeStale() throws IOException {
    Map<Path, String> written = new HashMap<>();
    for (OutputList list : current.values()) {
      written.putAll(list.checksums());
    }
    Map<Path, OutputList> stale = new TreeMap<>();
    for (OutputList list : earlier) {
      for (Path file : list.checksums().keySet()) {
        if (!written.containsKey(file)) {
          stale.putIfAbsent(file, list);
        }
      }
    }
    for (OutputList other : otherRuns(stale.keySet())) {
      stale.keySet().removeAll(other.checksums().keySet());
      warnOfTakeOver(other, written);
    }
    for (Map.Entry<Path, OutputList> entry : stale.entrySet()) {
      Path file = entry.getKey();
      if (entry.getValue().isUntouched(file)) {
        files.remove(file);
      } else if (Files.isRegularFile(file) && Output.isGeneratedJava(Files.readAllBytes(file))) {
        warn(DriverProblem.EDITED_OUTPUT.at(NOWHERE, file));
      }
    }
  }

  /** The lists of the runs that may write where this one does or did. */
  private List<OutputList> otherRuns(Set<Path> stale) throws IOException {
    Set<Path> own = new HashSet<>(current.keySet());
    for (OutputList list : earlier) {
      own.add(list.file());
    }
    Set<Path> folders = new TreeSet<>();
    for (Path list : own) {
      folders.add(list.resolveSibling(""));
    }
    for (Path file : stale) {
      folders.add(file.resolveSibling(""));
    }
    List<OutputList> others = new ArrayList<>();
    for (Path folder : folders) {
      for (OutputList list : OutputList.readAll(folder)) {
        // A step's list has the lists of the actions that it had.
        if (own.contains(list.file()) || stale.contains(list.file()) || !list.isLive()) {
          continue;
        }
        if (isSuperseded(list)) {
          files.remove(list.file());
        } else {
          others.add(list);
        }
      }
    }
    return others;
  }

  /** Whether a list is from this very run, before its flags changed. */
  private boolean isSuperseded(OutputList other) {
    for (OutputList list : current.values()) {
      if (other.input() != null
          && other.input().equals(list.input())
          && other.file().resolveSibling("").equals(list.file().resolveSibling(""))
          && list.checksums().keySet().containsAll(other.checksums().keySet())) {
        return true;
      }
    }
    return false;
  }

  /** Only the other run can tell whether a file has moved here, or both generate one. */
  private void warnOfTakeOver(OutputList other, Map<Path, String> written) throws IOException {
    Path otherInput = other.input();
    if (otherInput != null && !otherInput.equals(input.toRealPath())) {
      for (Path file : differing(other, written)) {
        if (other.isUntouched(file)) {
          warn(DriverProblem.OUTPUT_TAKEN_OVER.at(NOWHERE, file, otherInput));
        }
      }
    }
  }

  private void warn(Diagnostic warning) {
    if (settings.shows(warning) && !warnings.contains(warning)) {
      warnings.add(warning);
    }
  }

  private final class JavaFolder implements Output {
    private final Path sourceRoot;
    private final Path folder;
    private final String action;
    private final Set<Path> written = new HashSet<>();

    JavaFolder(Path sourceRoot, String javaPackage, String action) {
      this.sourceRoot = sourceRoot;
      this.folder = sourceRoot.resolve(javaPackage.replace('.', '/'));
      this.action = action;
    }

    @Override
    public OutputStream open(String name, Location origin) throws IOException {
      Path file = sourceRoot.resolve(name);
      if (Files.isRegularFile(file)
          && Files.size(file) > 0
          && !Output.isGeneratedJava(Files.readAllBytes(file))) {
        throw DriverProblem.NOT_GENERATED.failure(origin, file);
      }
      written.add(file);
      return files.directory(sourceRoot).open(name, origin);
    }

    void stageList() throws IOException {
      // Nothing tells which earlier run read the same from a pipe.
      if (!Files.isRegularFile(input) || input.startsWith("/dev")) {
        return;
      }
      Path real = Files.exists(folder) ? folder.toRealPath() : OutputList.locate(folder);
      Path list = real.resolve(LIST_PREFIX + identity(real) + OutputList.SUFFIX);
      if (current.containsKey(list)) {
        return;
      }
      recall(list);
      // The first release knew an input by its last name alone.
      String released = HexFormat.of().toHexDigits((input.getFileName() + " " + action).hashCode());
      recall(real.resolve(LIST_PREFIX + released + OutputList.SUFFIX));
      List<StagedFile> own = new ArrayList<>(files.replacements());
      own.removeIf(replacement -> !written.contains(replacement.path()));
      stage(list, checksumsOf(own));
    }

    /** The same however the paths are spelt, and wherever the project is. */
    private String identity(Path real) throws IOException {
      StringBuilder words = new StringBuilder(OutputList.spell(real, input.toRealPath()));
      words.append('|').append(action).append(new TreeSet<>(settings.macros()));
      for (Path searched : settings.includePath()) {
        if (Files.exists(searched)) {
          words.append('|').append(OutputList.spell(real, searched.toRealPath()));
        }
      }
      return OutputList.checksum(words.toString().replace(' ', '|').getBytes(UTF_8));
    }
  }
}
