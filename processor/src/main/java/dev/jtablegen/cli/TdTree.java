package dev.jtablegen.cli;

import dev.jtablegen.convert.Converter.Root;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One version of the {@code .td} files that are converted: a main file and its include path. */
record TdTree(Path input, List<Path> includePath) {
  /** A name for the input that works from any folder, if the include path has one. */
  Optional<String> includeName() {
    Path file = absolute(input);
    return includePath.stream()
        .map(TdTree::absolute)
        .filter(file::startsWith)
        .map(folder -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
        .filter(name -> find(name).filter(found -> absolute(found).equals(file)).isPresent())
        .min(Comparator.comparingInt(String::length));
  }

  /**
   * The root that an entry point was converted from, if it is on the include path or beside the
   * input.
   */
  Optional<Root> root(JavaOrigin entry) {
    Path beside = input.resolveSibling(new File(entry.file()).getName());
    return find(entry.file())
        .or(() -> Optional.of(beside).filter(Files::isRegularFile))
        .map(file -> new Root(file, entry.file(), entry.root(), entry.macros()));
  }

  /**
   * An earlier copy of this tree. Where the two inputs' paths end alike, the folders above that are
   * the tops of the trees, and an include folder under this one is taken from the other if it is
   * there.
   */
  TdTree copyWith(Path oldInput) {
    Path top = above(input);
    Path oldTop = above(oldInput);
    while (top.getNameCount() > 0 && top.getFileName().equals(oldTop.getFileName())) {
      top = above(top);
      oldTop = above(oldTop);
    }
    List<Path> folders = new ArrayList<>();
    for (Path folder : includePath) {
      Path twin =
          absolute(folder).startsWith(top)
              ? oldTop.resolve(top.relativize(absolute(folder)))
              : folder;
      folders.add(Files.isDirectory(twin) ? twin : folder);
    }
    return new TdTree(oldInput, folders);
  }

  private Optional<Path> find(String name) {
    return TdReader.find(name, includePath);
  }

  private static Path above(Path path) {
    return absolute(path.resolve(".."));
  }

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
