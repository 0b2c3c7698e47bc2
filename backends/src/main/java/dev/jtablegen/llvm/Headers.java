package dev.jtablegen.llvm;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whose headers an include path has. This goes by the files and not by their records, as it decides
 * whether a description is evaluated at all.
 */
public final class Headers {
  /** The release whose C++ we write. */
  public static final int OURS = 21;

  static final int OLDEST = 19;
  static final int NEWEST = 22;

  /** Where a tree states its release: an installed one, and then a checkout. */
  private static final List<String> VERSION_FILES =
      List.of("llvm/Config/llvm-config.h", "../../cmake/Modules/LLVMVersion.cmake");

  private final Map<HeaderFile, Path> files;

  /** The releases that they may be of; none if that cannot be told. */
  private final List<Integer> releases;

  /** The first header that is not as in the release, if that is one that we know. */
  private final Optional<Path> changed;

  private Headers(Map<HeaderFile, Path> files, List<Integer> releases, Optional<Path> changed) {
    this.files = files;
    this.releases = releases;
    this.changed = changed;
  }

  /** Recognises those that an include finds, in the working directory or on the path. */
  public static Headers on(List<Path> includePath) {
    Map<HeaderFile, Path> files = new EnumMap<>(HeaderFile.class);
    Map<HeaderFile, List<Integer>> likes = new EnumMap<>(HeaderFile.class);
    for (HeaderFile header : HeaderFile.values()) {
      Optional<Path> file = TdReader.find(header.path, includePath);
      if (file.isPresent()) {
        files.put(header, file.get());
        likes.put(header, header.releasesLike(new HeaderText(file.get())));
      }
    }
    if (files.isEmpty()) {
      return new Headers(files, List.of(), Optional.empty());
    }
    List<Integer> closest = closest(likes);
    Optional<HeaderFile> unlike = firstUnlike(closest.get(0), likes);
    if (unlike.isEmpty() && closest.size() == 1) {
      return new Headers(files, closest, Optional.empty());
    }
    OptionalInt stated = statedRelease(files);
    if (stated.isPresent()) {
      int release = stated.getAsInt();
      boolean isKnown = release >= OLDEST && release <= NEWEST;
      return new Headers(
          files,
          List.of(release),
          isKnown ? firstUnlike(release, likes).map(files::get) : Optional.empty());
    }
    boolean isClear = unlike.isEmpty() || closest.size() == 1;
    return new Headers(files, isClear ? closest : List.of(), unlike.map(files::get));
  }

  /** The releases with which the most headers agree. */
  private static List<Integer> closest(Map<HeaderFile, List<Integer>> likes) {
    List<Integer> votes = new ArrayList<>();
    for (List<Integer> like : likes.values()) {
      votes.addAll(like);
    }
    List<Integer> closest = new ArrayList<>();
    int most = 0;
    for (int release = OLDEST; release <= NEWEST; release++) {
      int count = Collections.frequency(votes, release);
      if (count > most) {
        closest.clear();
        most = count;
      }
      if (count == most) {
        closest.add(release);
      }
    }
    return closest;
  }

  private static Optional<HeaderFile> firstUnlike(
      int release, Map<HeaderFile, List<Integer>> likes) {
    for (Map.Entry<HeaderFile, List<Integer>> like : likes.entrySet()) {
      if (!like.getValue().contains(release)) {
        return Optional.of(like.getKey());
      }
    }
    return Optional.empty();
  }

  private static OptionalInt statedRelease(Map<HeaderFile, Path> files) {
    Pattern major = Pattern.compile("LLVM_VERSION_MAJOR +(\\d{1,4})");
    for (Map.Entry<HeaderFile, Path> header : files.entrySet()) {
      for (String name : VERSION_FILES) {
        Path file = header.getValue().getFileSystem().getPath(rootOf(header) + name);
        Matcher version =
            major.matcher(Files.isRegularFile(file) ? new HeaderText(file).text() : "");
        if (version.find()) {
          return OptionalInt.of(Integer.parseInt(version.group(1)));
        }
      }
    }
    return OptionalInt.empty();
  }

  private static String rootOf(Map.Entry<HeaderFile, Path> header) {
    String path = header.getValue().toString();
    return path.substring(0, path.length() - header.getKey().path.length());
  }

  /** Whether one of LLVM's public headers makes a def, going by the folder that the file is in. */
  public static boolean declare(DefRecord def) {
    List<Location> defms = def.instantiations();
    String file = (defms.isEmpty() ? def.location() : defms.get(defms.size() - 1)).file();
    String path = file.replace('\\', '/');
    return path.endsWith(".td") && (path.contains("llvm/IR/") || path.contains("llvm/Target/"));
  }

  /** Whether they are LLVM 21's, or there are none and the prelude serves. */
  public boolean suitOurCpp() {
    return files.isEmpty() || (changed.isEmpty() && releases.contains(OURS));
  }

  /** The same, for records that may hold a copy of other headers, as converted Java does. */
  public boolean suitOurCpp(RecordSet records) {
    return files.isEmpty() ? FixedOpcodes.areLlvm21s(records) : suitOurCpp();
  }

  /** Whether the llvm-tblgen of a release may write their C++. */
  public boolean admit(int release) {
    if (releases.isEmpty() || releases.contains(release)) {
      return true;
    }
    // A branch takes its number before its headers change.
    OptionalInt stated = statedRelease(files);
    if (stated.isPresent()) {
      return stated.getAsInt() == release;
    }
    // Those of a release that we do not know look like the nearest one's, with changes.
    return changed.isPresent() && releases.contains(Math.max(OLDEST, Math.min(release, NEWEST)));
  }

  /** Their release, if that is certain. */
  public OptionalInt release() {
    return releases.size() == 1 ? OptionalInt.of(releases.get(0)) : OptionalInt.empty();
  }

  /** Words for a message, such as "the headers in /usr/include are LLVM 22's". */
  public String describe() {
    if (files.isEmpty()) {
      return "the include path has none of LLVM's headers";
    }
    String root = rootOf(files.entrySet().iterator().next());
    List<String> numbers = releases.stream().map(String::valueOf).toList();
    return "the headers in "
        + (root.isEmpty() ? "the working directory" : new File(root).getPath())
        + (releases.isEmpty()
            ? " are of an unknown release"
            : " are LLVM " + String.join(" or ", numbers) + "'s")
        + changed.map(file -> ", with changes to " + file.getFileName()).orElse("");
  }
}
