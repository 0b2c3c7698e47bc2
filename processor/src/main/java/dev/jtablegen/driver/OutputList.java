package dev.jtablegen.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The files that one run wrote, as it stores them for the next. The first line is {@code #} and the
 * input, and each other is a file, a tab and its checksum. Paths are relative to the list, so that
 * a copy of a project never touches the original. The first release stored only the files.
 *
 * @param checksums by file, and empty where the list has none
 */
public record OutputList(Path file, @Nullable Path input, Map<Path, String> checksums) {
  static final String SUFFIX = ".outputs";
  private static final String INPUT_MARK = "# ";

  static OutputList read(Path file) throws IOException {
    Path input = null;
    Map<Path, String> checksums = new TreeMap<>();
    String text = new String(Files.readAllBytes(file), UTF_8).replace("\ufeff", "");
    for (String line : text.lines().toList()) {
      // A damaged list names nothing that is there, and no path can hold a NUL.
      String[] parts = line.replace('\0', '?').split("\t", 2);
      if (line.startsWith(INPUT_MARK)) {
        input = file.resolveSibling(parts[0].substring(INPUT_MARK.length())).normalize();
      } else if (!line.isEmpty()) {
        checksums.put(locate(file.resolveSibling(parts[0])), parts.length > 1 ? parts[1] : "");
      }
    }
    return new OutputList(file, input, checksums);
  }

  /** The lists in a folder. */
  static List<OutputList> readAll(Path folder) throws IOException {
    List<OutputList> lists = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
        for (Path file : files) {
          if (Files.isRegularFile(file)) {
            lists.add(read(file));
          }
        }
      }
    }
    return lists;
  }

  /** The one spelling of a file, which need not exist, and may itself be a link. */
  static Path locate(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path folder = absolute.getParent();
    if (folder == null) {
      return absolute;
    }
    return (Files.exists(folder) ? folder.toRealPath() : locate(folder))
        .resolve(absolute.getFileName())
        .normalize();
  }

  /** Leaves out white space, which version control and formatters change. */
  static String checksum(byte[] content) {
    byte[] kept = new byte[content.length];
    int length = 0;
    for (byte each : content) {
      if (each < 0 || each > ' ') {
        kept[length++] = each;
      }
    }
    CRC32 sum = new CRC32();
    sum.update(kept, 0, length);
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  /** How the files of a folder name another, on any system. */
  public static String spell(Path folder, Path path) {
    boolean isOnOtherDrive = !folder.getRoot().equals(path.getRoot());
    return (isOnOtherDrive ? path : folder.relativize(path))
        .toString()
        .replace(File.separatorChar, '/');
  }

  String text() {
    Path folder = file.resolveSibling("");
    StringBuilder text = new StringBuilder();
    if (input != null) {
      text.append(INPUT_MARK).append(spell(folder, input)).append('\n');
    }
    for (Map.Entry<Path, String> entry : checksums.entrySet()) {
      text.append(spell(folder, entry.getKey())).append('\t').append(entry.getValue()).append('\n');
    }
    return text.toString();
  }

  /** Whether its run may come again. */
  boolean isLive() {
    return input == null || Files.exists(input);
  }

  /** Whether one of its files is still there as the run wrote it. */
  boolean isUntouched(Path listed) throws IOException {
    if (!Files.isRegularFile(listed, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    byte[] content = Files.readAllBytes(listed);
    String checksum = checksums.getOrDefault(listed, "");
    if (!checksum.isEmpty()) {
      return checksum.equals(checksum(content));
    }
    // Only the plugin listed other files than Java, and it wrote its list last in every build.
    return listed.toString().endsWith(".java")
        ? Output.isGeneratedJava(content)
        : !file.getFileName().toString().startsWith(".")
            && Files.getLastModifiedTime(listed).compareTo(Files.getLastModifiedTime(file)) <= 0;
  }
}
