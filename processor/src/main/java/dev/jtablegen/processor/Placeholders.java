package dev.jtablegen.processor;

import dev.jtablegen.compiler.classes.ClassNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;

/**
 * Source files that are there only while javac's rounds last. They stand in for the output of a
 * failed description, whose error would otherwise be buried under "cannot find symbol".
 */
final class Placeholders {
  private final Filer filer;
  private final Set<String> classNames = new HashSet<>();
  private final Map<Path, Optional<byte[]>> earlierContent = new HashMap<>();

  Placeholders(Filer filer) {
    this.filer = filer;
  }

  boolean contains(TypeElement type) {
    return classNames.contains(type.getQualifiedName().toString());
  }

  /** A round follows only a new source file. This one declares nothing, and so leaves no class. */
  void askForAnotherRound(String packageName) {
    write(ClassNames.qualify(packageName, "JTableGenRound" + classNames.size()), "");
  }

  void add(String className, MissingType shape) {
    write(className, "public " + shape.declaration(ClassNames.withoutPackage(className)));
  }

  private void write(String className, String declaration) {
    if (!classNames.add(className)) {
      return;
    }
    String packageName = ClassNames.packageOf(className);
    try {
      JavaFileObject file = filer.createSourceFile(className);
      if ("file".equals(file.toUri().getScheme())) {
        Path path = Path.of(file.toUri());
        earlierContent.put(
            path, Files.exists(path) ? Optional.of(Files.readAllBytes(path)) : Optional.empty());
      }
      try (Writer out = file.openWriter()) {
        out.write((packageName.isEmpty() ? "" : "package " + packageName + "; ") + declaration);
      }
    } catch (IOException taken) {
      // It was generated after all, and is not ours to remove.
      classNames.remove(className);
    }
  }

  /** Puts back the files of an earlier build that placeholders were written over. */
  void removeAll() {
    try {
      for (Map.Entry<Path, Optional<byte[]>> file : earlierContent.entrySet()) {
        if (file.getValue().isPresent()) {
          Files.write(file.getKey(), file.getValue().get());
        } else {
          Files.deleteIfExists(file.getKey());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
