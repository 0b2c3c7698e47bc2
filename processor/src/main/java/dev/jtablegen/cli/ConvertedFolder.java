package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.host.Output;
import dev.jtablegen.convert.ConvertProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.SourceText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The source root that a conversion writes to, where the user may have edited any file. It plans
 * what each is to hold. No file is deleted, and an edit is dropped only by {@link #replace}.
 */
final class ConvertedFolder {
  private static final Pattern MARKER = Pattern.compile("(?m)^<{7} yours$");

  /** The errors that do not keep the files from being written. */
  final List<Diagnostic> conflicts = new ArrayList<>();

  private final Path root;
  private final Diagnostics diagnostics;
  private final Map<String, byte[]> planned = new LinkedHashMap<>();

  ConvertedFolder(Path root, Diagnostics diagnostics) {
    this.root = root;
    this.diagnostics = diagnostics;
  }

  /** The entry points that earlier conversions left in a package. */
  List<JavaOrigin> entries(String javaPackage) throws IOException {
    Path folder = root.resolve(javaPackage.replace('.', '/'));
    List<JavaOrigin> entries = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.sorted().toList()) {
          if (file.toString().endsWith(".java") && Files.isRegularFile(file)) {
            JavaOrigin.in(read(file)).filter(origin -> origin.root() > 0).ifPresent(entries::add);
          }
        }
      }
    }
    return entries;
  }

  void replace(String path, String text) {
    planned.put(path, text.getBytes(UTF_8));
  }

  /** Plans a file that must not exist with other content. */
  void create(String path, String text) throws IOException {
    Path file = root.resolve(path);
    if (!Files.isRegularFile(file)) {
      replace(path, text);
    } else if (!read(file).equals(text)) {
      diagnostics.report(ConvertProblem.WOULD_OVERWRITE.at(Location.NOWHERE, file));
    }
  }

  /**
   * Plans the change of a file from one conversion to another.
   *
   * @param original words for the {@code .td} that gave {@code before}
   */
  void merge(String path, String before, String after, String original) throws IOException {
    Path file = root.resolve(path);
    if (!Files.isRegularFile(file)) {
      if (!before.equals(after)) {
        replace(path, after);
        conflicts.add(
            ConvertProblem.MERGE_CONFLICT.at(
                Location.NOWHERE,
                "you deleted " + file + " and upstream changed it, so it is written anew"));
      }
      return;
    }
    String yours = read(file);
    Optional<JavaOrigin> origin = JavaOrigin.in(yours);
    Optional<Location> unresolved = firstMarker(file, yours);
    if (unresolved.isPresent()) {
      diagnostics.report(ConvertProblem.UNRESOLVED_CONFLICT.at(unresolved.get()));
    } else if (origin.isEmpty() || isFrom(origin.get(), before)) {
      mergeEdits(path, before, after);
    } else if (!isFrom(origin.get(), after)) {
      // What differs between the two would pass for the user's edit, and undo upstream's.
      diagnostics.report(
          ConvertProblem.OTHER_ORIGINAL.at(Location.NOWHERE, file, origin.get().file(), original));
    }
  }

  private void mergeEdits(String path, String before, String after) throws IOException {
    if (before.equals(after)) {
      return;
    }
    Path file = root.resolve(path);
    byte[] merged = GitMerge.merge(file, before, after);
    planned.put(path, merged);
    firstMarker(file, text(merged))
        .map(
            at ->
                ConvertProblem.MERGE_CONFLICT.at(
                    at,
                    "you and upstream both changed these lines; choose between the markers in this file"))
        .ifPresent(conflicts::add);
  }

  /** Says that a file of an earlier conversion is now the user's alone. */
  void abandon(String path) {
    if (Files.exists(root.resolve(path))) {
      diagnostics.report(
          ConvertProblem.NO_LONGER_CONVERTED.at(Location.NOWHERE, root.resolve(path)));
    }
  }

  void writeTo(Output folder) throws IOException {
    for (Map.Entry<String, byte[]> file : planned.entrySet()) {
      try (OutputStream out = folder.open(file.getKey(), Location.NOWHERE)) {
        out.write(file.getValue());
      }
    }
  }

  private static boolean isFrom(JavaOrigin origin, String source) {
    return JavaOrigin.in(source)
        .filter(other -> other.checksum().equals(origin.checksum()))
        .isPresent();
  }

  private static Optional<Location> firstMarker(Path file, String text) {
    Matcher marker = MARKER.matcher(text);
    return marker.find()
        ? Optional.of(new SourceText(file.toString(), text).at(marker.start()))
        : Optional.empty();
  }

  private static String read(Path file) throws IOException {
    return text(Files.readAllBytes(file));
  }

  private static String text(byte[] content) {
    return new String(content, UTF_8).replace("\r\n", "\n");
  }
}
