package dev.jtablegen.processor.host;

import dev.jtablegen.compiler.JavaFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** A compiler other than javac: it supplies sources and libraries, and takes files and messages. */
public interface Host {
  /** Empty for a compiler that is not known. */
  static Optional<Host> of(ProcessingEnvironment environment) {
    String name = environment.getClass().getName();
    if (name.startsWith("com.google.turbine.")) {
      return Optional.of(new Turbine(environment.getMessager()));
    }
    if (name.startsWith("org.eclipse.jdt.internal.apt.pluggable.")) {
      return Optional.of(new EclipseBuilder(environment));
    }
    return name.startsWith("org.eclipse.jdt.")
        ? Optional.of(new EclipseBatch(environment))
        : Optional.empty();
  }

  /** The file of a type that is being compiled. Empty for a class file. */
  Optional<JavaFile> sourceOf(TypeElement type);

  /**
   * What it has for one of javac's locations. The source path is for classes that are neither being
   * compiled nor compiled yet.
   */
  List<Path> pathsOf(StandardLocation location);

  /** Where generated sources stay until the next build, if they do. */
  default Optional<Path> generatedFolder() {
    return pathsOf(StandardLocation.SOURCE_OUTPUT).stream().findFirst().or(this::classFolder);
  }

  /** Where class files stay until the next build, if they do. */
  default Optional<Path> classFolder() {
    return pathsOf(StandardLocation.CLASS_OUTPUT).stream().findFirst();
  }

  /** Whether it keeps account of its class files, so that no one else may touch them. */
  default boolean ownsClassFiles() {
    return false;
  }

  /** Shows a message in the file of a type that is being compiled, as near its place as it can. */
  void print(Message message, TypeElement type);

  /** Has a generated class compiled. */
  default void createSource(Filer filer, String className, String content, Element[] origins)
      throws IOException {
    try (Writer out = filer.createSourceFile(className, origins).openWriter()) {
      out.write(content);
    }
  }
}
