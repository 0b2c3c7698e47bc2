package dev.jtablegen.processor;

import dev.jtablegen.compiler.classes.ClassVersion;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.lang.model.SourceVersion;
import javax.tools.StandardLocation;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Where javac writes, and what earlier builds left there. */
final class OutputFolders {
  private OutputFolders() {}

  /**
   * Empty if javac does not write to disk. Where each of several modules has a folder of its own,
   * it is the folder above those.
   */
  static Optional<Path> of(Filer filer, StandardLocation location) {
    return SearchPath.hasSeveralModules(filer)
        ? of(filer, location, "java.base/").map(Path::getParent)
        : of(filer, location, "");
  }

  private static Optional<Path> of(Filer filer, StandardLocation location, String module) {
    try {
      URI file = filer.getResource(location, module, "any").toUri();
      return "file".equals(file.getScheme())
          ? Optional.of(Path.of(file).normalize().resolveSibling(""))
          : Optional.empty();
    } catch (IOException | IllegalArgumentException noSuchFolder) {
      return Optional.empty();
    }
  }

  /** The files with a suffix in a root's packages. Other folders may be large, and are skipped. */
  static List<Path> filesInPackages(Path root, String suffix) {
    List<Path> found = new ArrayList<>();
    File[] entries = root.toAbsolutePath().toFile().listFiles();
    for (File entry : Objects.requireNonNullElse(entries, new File[0])) {
      Path path = root.resolve(entry.getName());
      if (entry.isFile() && entry.getName().endsWith(suffix)) {
        found.add(path);
      } else if (SourceVersion.isName(entry.getName()) && !Files.isSymbolicLink(path)) {
        found.addAll(filesInPackages(path, suffix));
      }
    }
    found.sort(null);
    return found;
  }

  /** The binary names of the classes in a folder with an annotation that is ours or expands. */
  static List<String> annotatedClasses(Path classes, Predicate<String> expands) {
    List<String> names = new ArrayList<>();
    for (Path file : filesInPackages(classes, ".class")) {
      try {
        ClassNode type = ClassVersion.read(Files.readAllBytes(file), ClassReader.SKIP_CODE);
        // Without -d the folder is the working directory, under which are other builds' classes.
        Path above = file.resolve("../".repeat(type.name.split("/", -1).length)).normalize();
        boolean isOwn = above.equals(classes) || Files.exists(above.resolve("module-info.class"));
        if (isOwn
            && Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(annotation -> Type.getType(annotation.desc).getClassName())
                .anyMatch(
                    name -> name.startsWith(TableGenProcessor.ANNOTATIONS) || expands.test(name))) {
          names.add(type.name.replace('/', '.'));
        }
      } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
        // It cannot be run either.
      }
    }
    return names;
  }
}
